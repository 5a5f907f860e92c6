// Empty, in place of Node's types. Those of Foundry's socket ask for them, and their timers are not a browser's.
