// Helps a reader find an operation: the "Start here" section, and the filter.
//
// The contract's own tags name the classes of generated clients, so only this page regroups them.

const FIRST_GAME = "Basics";
const FIRST_OPERATIONS = ["createGame", "roll", "claim", "challenge", "getGame"];

const link = (text, id) => `[${text}](#/${FIRST_GAME}/${id})`;
const writeSteps = (root) => `
## Start here

1. ${link("Create a game", "createGame")} against a bot: press **Execute** on the example.
2. Copy the \`token\` from \`player_tokens\`, at the end of the response, into **Authorize**. This tab keeps it until you close it.
3. ${link("Roll", "roll")}, with the game's \`id\`. Your dice are in \`you.roll\`.
4. ${link("Claim", "claim")} one of \`you.claims\`, true or not. The bot moves at once.
5. If it has claimed more, ${link("challenge", "challenge")} it, or roll again.
6. ${link("Read the game", "getGame")} at any time.

Or [play in the browser](${root}/play), which shows each request as a curl line.
`;

/** The five operations also stay in their own sections. */
export function addStartHere(spec, root) {
  spec.info.description += `\n${writeSteps(root)}`;
  spec.tags.unshift({ name: FIRST_GAME, description: "All that a game against a bot needs." });
  for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
    if (FIRST_OPERATIONS.includes(operation.operationId)) operation.tags.push(FIRST_GAME);
  }
}

/** Swagger UI reads such a link only when the page loads, so it would open in a new tab. */
export function followLinks({ layoutActions }) {
  addEventListener("click", (event) => {
    const href = event.target.closest(".info a[href^='#/']")?.getAttribute("href");
    if (!href || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [, tag, id] = href.split("/");
    layoutActions.updateFilter("");
    layoutActions.show(["operations-tag", tag], true);
    layoutActions.show(["operations", tag, id], true);
    requestAnimationFrame(() => {
      const row = document.getElementById(`operations-${tag}-${id}`);
      row.querySelector("button").focus();
      row.scrollIntoView();
    });
  });
}

function matches(phrase, tag, { method, path, operation }) {
  const text = [tag, method, path, operation.get("summary"), operation.get("operationId")];
  const words = phrase.toLowerCase().split(/\s+/);
  return words.every((word) => text.join(" ").toLowerCase().includes(word));
}

/** Swagger UI's own filter looks only at the names of sections, and minds their case. */
function filterOperations(sections, phrase) {
  const filter = (tag) => (rows) => rows.filter((row) => matches(phrase, tag, row.toObject()));
  return sections
    .delete(FIRST_GAME)
    .map((section, tag) => section.update("operations", filter(tag)))
    .filter((section) => section.get("operations").size);
}

const filterWebhooks = (select, system) => () => {
  const phrase = system.getSystem().layoutSelectors.currentFilter();
  if (typeof phrase !== "string") return select();
  const isFound = ([path, [{ operation }]]) =>
    matches(phrase, "Webhooks", { path, ...operation.toObject() });
  return Object.fromEntries(Object.entries(select()).filter(isFound));
};

/** Swagger UI has no option for the field's text, which is "Filter by tag". */
const relabel = (Original, { React }) => {
  const ref = (node) => {
    const field = node?.querySelector("input");
    if (field) field.placeholder = field.ariaLabel = "Filter by path, method or summary";
  };
  return (props) => React.createElement("div", { ref }, React.createElement(Original, props));
};

const place = (row) => FIRST_OPERATIONS.indexOf(row.getIn(["operation", "operationId"]));

/** The webhooks' tag has no routes, and would show as an empty section. */
const arrangeSections = (select) => () =>
  select()
    .updateIn([FIRST_GAME, "operations"], (rows) => rows?.sortBy(place))
    .filter((section) => section.get("operations").size);

/** A plugin. */
export const findOperations = () => ({
  fn: { opsFilter: filterOperations },
  wrapComponents: { FilterContainer: relabel },
  statePlugins: {
    spec: {
      wrapSelectors: {
        taggedOperations: arrangeSections,
        selectWebhooksOperations: filterWebhooks,
      },
    },
  },
});
