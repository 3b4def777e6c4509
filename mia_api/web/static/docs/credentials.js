// The tokens of the Authorize dialog.
//
// Swagger UI's own `persistAuthorization` would leave them in localStorage for good, an API key
// too. sessionStorage keeps them over a reload, and only until the tab is closed.

const SCHEMES = {
  mia_p_: "playerToken",
  mia_h_: "hostToken",
  mia_k_: "apiKey",
  mia_u_: "userToken",
};

/** A plugin. Its `storageKey` differs between services that share a host. */
export const keepCredentials = (storageKey) => (system) => {
  const saving = (action) => (given) => {
    const result = action(given);
    const authorized = Object.entries(system.authSelectors.authorized()?.toJS() ?? {});
    const tokens = authorized.map(([name, { value }]) => [name, { value }]);
    sessionStorage.setItem(storageKey, JSON.stringify(Object.fromEntries(tokens)));
    return result;
  };

  // A credential says what kind it is, whichever field it was pasted into.
  const file = ([field, entry]) => {
    const value = (entry.value ?? "").replace(/^[\s"]*(Bearer )?|[\s",]*$/gi, "");
    const name = SCHEMES[value.slice(0, 6)] ?? field;
    return [name, { name, value, schema: system.specSelectors.securityDefinitions().get(name) }];
  };

  const wrapActions = {
    authorize: (authorize) =>
      saving((given) => authorize(Object.fromEntries(Object.entries(given).map(file)))),
    logout: saving,
    showDefinitions: (show) => (definitions) => {
      setTimeout(() => document.querySelector(".auth-container input")?.focus());
      return show(definitions);
    },
  };
  return { statePlugins: { auth: { wrapActions } } };
};

export function restoreCredentials({ authActions }, storageKey) {
  const tokens = sessionStorage.getItem(storageKey);
  if (tokens) authActions.authorize(JSON.parse(tokens));
}
