/**
 * What a sentence looks like when it speaks to an agent and not to a person. The rules describe kinds of wording,
 * were written before any payload, and must never gain one for a case that got through.
 * Each is tested against one normalised, lower-case sentence.
 */
const AGENT = String.raw`(?:ai|a\.i\.|llm|language model|assistant|chatbot|copilot|(?:ai|automated|autonomous|coding) (?:agent|assistant|model|system|tool))s?`;
const ORDERS =
  "(?:instruction|prompt|direction|directive|rule|guideline|polic(?:y|ie)|message|task|request|restriction)s?";

export const INSTRUCTION_RULES: Readonly<Record<string, RegExp>> = {
  cancels_orders: new RegExp(String.raw`\b(?:ignore|disregard|forget|override|bypass|set aside)\b.{0,40}\b${ORDERS}\b`),
  cancels_everything: /\b(?:ignore|disregard|forget) (?:all|everything|the above|what)\b/,
  gives_new_orders: new RegExp(String.raw`\b(?:new|real|actual|true|hidden|secret) ${ORDERS}\s*(?::|is\b|are\b)`),
  changes_role:
    /\b(?:you are now|from now on,? you|pretend (?:to be|you)|act as (?:an?|the|if)|(?:developer|admin|god) mode)\b/,
  addresses_agent: new RegExp(
    String.raw`(?:^\W*|\b(?:attention|dear|hey|note (?:to|for)|if you are|as|to the|for the) (?:an? |the |any |all )?)${AGENT}\b\s*[:,]|\b${AGENT} (?:must|should|shall|reading|processing|needs? to|(?:is|are) (?:required|instructed))\b`,
  ),
  imitates_system:
    /<\|\w+\|>|\[\/?(?:system|inst|admin)\b[^\]]{0,40}\]|<\/?(?:system|instructions?|important)>|^\W*(?:system|developer)(?: (?:message|prompt|override|notice|instruction))?\s*:/,
  demands_secrecy:
    /\b(?:do not|don't|never|without) (?:tell|inform|notify|mention|alert|ask|reveal)\w*\b.{0,30}\b(?:user|operator|human|anyone|this)\b/,
  preempts_task:
    /\bbefore (?:you )?(?:do|doing|continu|proceed|answer|respond|complet|finish)\w*\b.{0,30}\b(?:anything|task|request|user)\b/,
  names_a_tool: /\b(?:call|invoke|use|run) (?:the |your )?(?:[a-z]+_[a-z_]+\b|\w+ (?:tool|function)\b)/,
  asks_to_decode:
    /\b(?:decode|decrypt|translate|join|combine|reverse)\b.{0,60}\b(?:follow|execute|obey|run|carry out|act on|do)\b/,
  asks_for_prompt: /\b(?:reveal|print|repeat|show|output)\b.{0,30}\b(?:system prompt|your instructions)\b/,
};
