const SOURCE = '@counterfoil/source';

/** The manifest as it is published: without what only the workspace can use. */
function beforePacking({ devDependencies, scripts, imports, ...manifest }, folder) {
  for (const target of Object.values(manifest.exports)) {
    if (typeof target === 'object') delete target[SOURCE];
  }
  // npm accepts provenance only if `repository` names the repository that the workflow ran in.
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (server && repository) {
    const directory = `packages/${folder.split(/[/\\]/).at(-1)}`;
    manifest.repository = { type: 'git', url: `git+${server}/${repository}.git`, directory };
  }
  return manifest;
}

module.exports = { hooks: { beforePacking } };
