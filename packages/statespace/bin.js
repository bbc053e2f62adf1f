#!/usr/bin/env node
import '@statespace/cli';
