// Runs the built marker as `tapete` would, so that its tests need no build of the CLI.
module.require("../dist/index.js").main();
