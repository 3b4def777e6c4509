// Swagger UI, with the changes that this API needs.

import { keepCredentials, restoreCredentials } from "./credentials.js";
import { addStartHere, findOperations, followLinks } from "./finding.js";

// This file is served as static/<version>/docs/start.js, perhaps under a proxy's sub-path.
const ROOT = new URL("../../..", import.meta.url).href.slice(0, -1);
const STORAGE_KEY = `mia:credentials:${ROOT}`;
const STREAM_NOTE = `

**This page cannot show a stream.** Use \`curl -N\`, or watch at [/play](${ROOT}/play).`;

const isStream = (path) => path.endsWith("/stream");

const sight = (scheme) => ["userToken", "playerToken"].indexOf(Object.keys(scheme)[0]);
const byWhatItSees = (one, other) => sight(one) - sight(other);

// Swagger UI would wait for the end of the response.
const neverTryStreams = () => ({
  statePlugins: {
    spec: { wrapSelectors: { allowTryItOutFor: () => (_state, path) => !isStream(path) } },
  },
});

const spec = await (await fetch(`${ROOT}/openapi.json`)).json();
spec.servers[0].url = ROOT;
for (const [path, item] of Object.entries(spec.paths)) {
  // These examples are for Postman.
  for (const parameter of item.parameters ?? [])
    if (parameter.name === "id") delete parameter.example;
  for (const operation of Object.values(item))
    for (const parameter of operation.parameters ?? []) delete parameter.examples;
  // Of the credentials that a route takes, the last is sent. Only a player's shows `you`.
  if (path.startsWith("/v1/games/{id}")) item.get?.security.sort(byWhatItSees);
  if (isStream(path)) item.get.description += STREAM_NOTE;
}
const { playerToken, hostToken } = spec.components.securitySchemes;
spec.components.securitySchemes = { playerToken, hostToken, ...spec.components.securitySchemes };
addStartHere(spec, ROOT);

const ui = SwaggerUIBundle({
  spec,
  dom_id: "#reference",
  plugins: [neverTryStreams, keepCredentials(STORAGE_KEY), findOperations],
  onComplete: () => restoreCredentials(ui, STORAGE_KEY),
  deepLinking: true,
  defaultModelsExpandDepth: 0,
  filter: true,
  tryItOutEnabled: true,
  validatorUrl: null, // the validator is a service on the internet
});
followLinks(ui);
