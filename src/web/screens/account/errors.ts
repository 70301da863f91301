import type { ApiError } from "../../net/api.ts";
import en from "./locales/en.ts";
import { strings } from "./strings.ts";

/** Words the refusals of all the players' routes, for `useRequest`. */
export function describeRefusal({ code }: ApiError): string | undefined {
  return code in en.error ? strings.t(`error.${code as keyof typeof en.error}`) : undefined;
}
