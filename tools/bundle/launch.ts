#!/usr/bin/env node
import { join } from 'node:path';
import { compile } from './program';

compile(join(__dirname, 'bundle')).run();
