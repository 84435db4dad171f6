import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { createTestClient, http, parseEther, publicActions } from 'viem';
import { generatePrivateKey } from 'viem/accounts';
import { foundry } from 'viem/chains';
import { connect } from './connect.js';

/** The binary itself: its package's launcher would add a process that exits before anvil does. */
function anvilBinary() {
  const launcher = createRequire(import.meta.url).resolve('@foundry-rs/anvil/package.json');
  const arch = process.arch === 'x64' ? 'amd64' : process.arch;
  const file = process.platform === 'win32' ? 'anvil.exe' : 'anvil';
  return createRequire(launcher).resolve(
    `@foundry-rs/anvil-${process.platform}-${arch}/bin/${file}`,
  );
}

/** Starts a real chain on a free loopback port. */
export async function startChain(...flags: string[]) {
  const anvil = spawn(
    anvilBinary(),
    ['--host', '127.0.0.1', '--port', '0', '--accounts', '1', ...flags],
    { stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const exited = once(anvil, 'exit');
  const kill = () => anvil.kill('SIGKILL');
  process.once('exit', kill);

  const url = await new Promise<string>((resolve, reject) => {
    createInterface(anvil.stdout).on('line', (line) => {
      if (line.startsWith('Listening on ')) resolve(`http://${line.split(' ').at(-1)}`);
    });
    exited.then(() => reject(new Error('anvil exited before it listened')), reject);
  });
  const node = createTestClient({
    mode: 'anvil',
    chain: foundry,
    transport: http(url),
    cacheTime: 0,
  }).extend(publicActions);

  return {
    url,
    node,
    /** A new account with funds, and its clients. */
    async account() {
      const key = generatePrivateKey();
      const clients = connect(url, key);
      const { address } = clients.walletClient.account;
      await node.setBalance({ address, value: parseEther('100') });
      return { ...clients, key, address };
    },
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
