// The other files here count as CommonJS, because both kinds of module can import that.
export * from "./index.js";
