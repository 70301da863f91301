import type { LucideIcon } from "lucide-react";
import type { ComponentProps, JSX, ReactNode } from "react";
import { Link } from "wouter";

interface Look {
  variant?: "primary" | "plain" | "quiet" | "danger";
  icon?: LucideIcon;
  className?: string;
}

export function Button(props: Look & ComponentProps<"button">): JSX.Element {
  const { variant = "plain", icon: Icon, className = "", children, ...rest } = props;
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </button>
  );
}

export function IconButton(props: Look & ComponentProps<"button"> & { icon: LucideIcon; label: string }): JSX.Element {
  const { label, className = "", ...rest } = props;
  return <Button variant="quiet" aria-label={label} title={label} className={`button-icon ${className}`} {...rest} />;
}

export function LinkButton(props: Look & { href: string; children: ReactNode }): JSX.Element {
  const { variant = "plain", icon: Icon, className = "", href, children } = props;
  return (
    <Link href={href} className={`button button-${variant} ${className}`}>
      {Icon && <Icon size={20} aria-hidden />}
      {children}
    </Link>
  );
}
