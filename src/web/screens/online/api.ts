export { ApiError, gamePath, get } from "../../net/api.ts";
