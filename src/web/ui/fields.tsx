import { type ComponentProps, type JSX, useId } from "react";

interface Labelled {
  label: string;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

interface Options<Value> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => void;
}

const labelClass = (hidden?: boolean): string => (hidden ? "sr-only" : "field-label");

type TextFieldProps = Labelled &
  Omit<ComponentProps<"input">, "onChange"> & { onChange?: (text: string) => void; error?: string; warning?: string };

export function TextField({ label, hideLabel, error, warning, onChange, ...input }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={labelClass(hideLabel)}>
        {label}
      </label>
      <input
        id={id}
        autoComplete="off"
        aria-invalid={error !== undefined}
        aria-describedby={(error ?? warning) && `${id}-remark`}
        onChange={(event) => onChange?.(event.target.value)}
        {...input}
      />
      {(error ?? warning) && (
        <p id={`${id}-remark`} className={error ? "field-error" : "field-warning"} role="alert">
          {error ?? warning}
        </p>
      )}
    </div>
  );
}

export function Select<Value extends string | number>(props: Options<Value>): JSX.Element {
  const { label, hideLabel, value, options, onChange } = props;
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={labelClass(hideLabel)}>
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(options[event.target.selectedIndex].value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** One of a few options, all in view. */
export function Choice<Value extends string | number>(props: Options<Value> & { hint?: string }): JSX.Element {
  const { label, hideLabel, hint, value, options, onChange } = props;
  const name = useId();
  return (
    <fieldset aria-describedby={hint && `${name}-hint`}>
      <legend className={labelClass(hideLabel)}>{label}</legend>
      <div className="choice">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              className="covering-input"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {hint && (
        <p id={`${name}-hint`} className="field-hint choice-hint">
          {hint}
        </p>
      )}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint?: string;
  /** Shown before the words. */
  picture?: JSX.Element;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, picture, checked, disabled, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        className="covering-input"
        aria-checked={checked}
        aria-labelledby={id}
        aria-describedby={hint && `${id}-hint`}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      {picture}
      <span className="switch-words">
        <b id={id}>{label}</b>
        {hint && <small id={`${id}-hint`}>{hint}</small>}
      </span>
      <span className="switch-track" />
    </label>
  );
}
