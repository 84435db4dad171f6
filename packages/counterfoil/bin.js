#!/usr/bin/env node
// Exists before the build does, so that an install of the workspace can link it.
import './dist/cli.js';
