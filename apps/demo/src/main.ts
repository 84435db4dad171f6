import { parseArgs } from 'node:util';
import { setStage } from './stage.js';
import { printable } from './story/narrator.js';
import { tell } from './story/tell.js';

try {
  const { model } = parseArgs({ options: { model: { type: 'string' } } }).values;
  if (model !== undefined && !process.env.OPENAI_API_KEY) {
    throw new Error('--model needs OPENAI_API_KEY. Leave it out to use the scripted model.');
  }
  const stage = await setStage(model);
  try {
    await tell(stage);
  } finally {
    await stage.stop();
    await stage.counterfoil.close();
  }
} catch (error) {
  const reason = error instanceof Error ? error.message : String(error);
  console.error(`\nThe demo failed. ${printable(reason)}`);
  process.exitCode = 1;
}
