#!/usr/bin/env node
import "./require-node.js";

// An old Node would fail on a static import before it ran the check above.
void import("./main.ts");
