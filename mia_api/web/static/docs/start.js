// Swagger UI, with the mends that this API needs.

const SCHEMES = {
  mia_p_: "playerToken",
  mia_h_: "hostToken",
  mia_k_: "apiKey",
  mia_u_: "userToken",
};
const STREAM_NOTE =
  "\n\n**This page cannot show a stream.** Use `curl -N`, or watch at [/play](/play).";

const isStream = (path) => path.endsWith("/stream");

const sight = (scheme) => ["userToken", "playerToken"].indexOf(Object.keys(scheme)[0]);
const byWhatItSees = (one, other) => sight(one) - sight(other);

const mends = () => ({
  statePlugins: {
    auth: {
      wrapActions: {
        // A credential says what kind it is, whichever field it was pasted into.
        authorize:
          (authorize, { specSelectors }) =>
          (given) => {
            const filed = Object.entries(given).map(([field, entry]) => {
              const value = (entry.value ?? "").trim().replace(/^Bearer /i, "");
              const name = SCHEMES[value.slice(0, 6)] ?? field;
              return [name, { name, value, schema: specSelectors.securityDefinitions().get(name) }];
            });
            return authorize(Object.fromEntries(filed));
          },
        showDefinitions: (show) => (definitions) => {
          setTimeout(() => document.querySelector(".auth-container input")?.focus());
          return show(definitions);
        },
      },
    },
    // It would wait for the end of the answer.
    spec: { wrapSelectors: { allowTryItOutFor: () => (_state, path) => !isStream(path) } },
  },
});

const spec = await (await fetch("/openapi.json")).json();
for (const [path, item] of Object.entries(spec.paths)) {
  // Filled in, the example would pass for the id of a real game.
  for (const parameter of item.parameters ?? [])
    if (parameter.name === "id") delete parameter.example;
  // Of the credentials that a route takes, the last is sent. Only a player's shows `you`.
  if (path.startsWith("/v1/games/{id}")) item.get?.security.sort(byWhatItSees);
  if (isStream(path)) item.get.description += STREAM_NOTE;
}
const { playerToken, hostToken } = spec.components.securitySchemes;
spec.components.securitySchemes = { playerToken, hostToken, ...spec.components.securitySchemes };

SwaggerUIBundle({
  spec,
  dom_id: "#reference",
  plugins: [mends],
  deepLinking: true,
  tryItOutEnabled: true,
  validatorUrl: null, // the validator is a service on the internet
});
