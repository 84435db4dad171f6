import { A2A_PROTOCOL_VERSION, AgentCard } from '@a2a-js/sdk';
import { RUNTIME_OPERATIONS } from '@counterfoil/runtime';
import manifest from '../package.json' with { type: 'json' };

const JSON_TYPE = 'application/json';

/** The card of an agent served at `url`, with one skill for each operation of the runtime. */
export function agentCard(url: string): AgentCard {
  return AgentCard.fromJSON({
    name: 'Counterfoil QDL',
    description:
      'Compiles, runs and breeds small, checked, deterministic plans. Send one JSON part, { "operation": <skill id>, ...fields }, or a thought as text, which is compiled and never run. Actions are only simulated.',
    version: manifest.version,
    supportedInterfaces: [
      { url, protocolBinding: 'JSONRPC', protocolVersion: A2A_PROTOCOL_VERSION },
    ],
    capabilities: { streaming: false, pushNotifications: false },
    defaultInputModes: [JSON_TYPE, 'text/plain'],
    defaultOutputModes: [JSON_TYPE],
    skills: Object.entries(RUNTIME_OPERATIONS).map(([id, { description, readOnly, request }]) => ({
      id,
      name: id,
      description: `${description} Fields: ${Object.keys(request.shape).join(', ')}.`,
      tags: ['qdl', readOnly ? 'read-only' : 'stores'],
      inputModes: id === 'create' ? [JSON_TYPE, 'text/plain'] : [JSON_TYPE],
    })),
  });
}
