// Preloaded into `starmaze play`, so that it treats its pipes as a terminal.
// It writes each change of mode into the output, and resizes or crashes on an IPC message.
const { stdin, stdout } = process;

Object.assign(stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(stdin, {
  isTTY: true,
  setRawMode: (isRaw) => stdout.write(isRaw ? '<raw>' : '<cooked>'),
});

process.on('message', ({ crash, ...size }) => {
  if (crash) throw new Error(crash);
  Object.assign(stdout, size).emit('resize');
});
process.channel.unref();
