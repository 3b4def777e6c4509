// A failure in the player's language. A refusal is worded from its `code` and `params`.

import { Problem } from "../mia-client/index.js";
import { say, text } from "./language.js";
import { valueName } from "./words.js";

// The param that chooses among a code's sentences.
const CONTEXTS = {
  action_not_allowed: "reason",
  join_code_not_found: "well_formed",
  not_your_turn: "is_out",
  stale_version: "timed_out",
  validation_failed: "rule",
  wrong_status: "status",
};

export function failureInWords(error) {
  if (!(error instanceof Problem)) return text("problems.no_answer");
  const { code, params, detail } = error;
  const key = `problems.${code}`;
  const values = { ...params, lowest_claim: valueName(params.lowest_claim) };
  const exact = say(key, { ...values, context: params[CONTEXTS[code]] });
  if (!exact) return detail;
  // A param that does not apply is null, as the `max` of a range that has none.
  return exact.includes(null) ? text(key, values) : exact.join("");
}
