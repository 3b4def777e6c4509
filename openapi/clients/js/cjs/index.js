// Generated from ../src/index.js by `make openapi`. Do not edit.
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.randomUuid = exports.Listing = exports.GameClient = exports.Problem = exports.NoAnswer = exports.Feed = exports.Client = void 0;
var client_js_1 = require("./client.js");
Object.defineProperty(exports, "Client", { enumerable: true, get: function () { return client_js_1.Client; } });
Object.defineProperty(exports, "Feed", { enumerable: true, get: function () { return client_js_1.Feed; } });
var errors_js_1 = require("./errors.js");
Object.defineProperty(exports, "NoAnswer", { enumerable: true, get: function () { return errors_js_1.NoAnswer; } });
Object.defineProperty(exports, "Problem", { enumerable: true, get: function () { return errors_js_1.Problem; } });
var game_js_1 = require("./game.js");
Object.defineProperty(exports, "GameClient", { enumerable: true, get: function () { return game_js_1.GameClient; } });
var listing_js_1 = require("./listing.js");
Object.defineProperty(exports, "Listing", { enumerable: true, get: function () { return listing_js_1.Listing; } });
var params_js_1 = require("./params.js");
Object.defineProperty(exports, "randomUuid", { enumerable: true, get: function () { return params_js_1.randomUuid; } });
