import { verifyBundle, type Bundle, type PublicKeys } from '@counterfoil/receipts';

// Hashing a long run on the page's own thread would freeze it.
addEventListener('message', ({ data }: MessageEvent<[Bundle, PublicKeys]>) => {
  void verifyBundle(data[0], { publicKeys: data[1] }).then((verdict) => postMessage(verdict));
});
