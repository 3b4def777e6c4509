# In this folder: npm install && npx redocly lint openapi.json
extends:
  - recommended-strict # the recommended rules, with every warning an error
telemetry: "off"
rules:
  # The project has no licence yet.
  info-license: "off"
  info-license-strict: "off"
