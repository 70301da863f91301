import { EXPECTATIONS, PROBLEMS } from "../../../record/messages.ts";

export default { problem: PROBLEMS, expected: EXPECTATIONS };
