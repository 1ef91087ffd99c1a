// Runs a project in Debian's Godot, on a virtual screen with Mesa's software drivers. It needs root, for chroot.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { PNG } from 'pngjs';
import { SUITE, debianMirror } from '../../tools/debian.mjs';
import { run } from '../../tools/shell.mjs';
import { install, systemProgram } from '../../tools/toolchain.mjs';

const PACKAGES =
  'godot,libgl1,libgl1-mesa-dri,libglx-mesa0,mesa-vulkan-drivers,xvfb,xauth,libxcursor1,libxinerama1,libxi6,libxrandr2';

export const unavailable =
  process.getuid?.() !== 0 || !debianMirror() ? 'Godot is installed only as root on Debian' : false;

const system = () =>
  install('godot', `Godot from Debian ${SUITE}`, (folder) => {
    const options = ['--aptopt=Acquire::Check-Valid-Until "false"', '--variant=apt', `--include=${PACKAGES}`];
    run(systemProgram(['mmdebstrap'], ['mmdebstrap']), [...options, SUITE, folder, debianMirror()]);
  });

/** Opens the main scene, and saves its frame at a time on the shader's clock. With `click`, the middle is clicked at 0. */
const script = ({ time, click, parameters = {} }) => `extends SceneTree

func _initialize() -> void:
	var scene: Node = load(ProjectSettings.get_setting("application/run/main_scene")).instantiate()
	root.add_child(scene)
	await process_frame
	var effect: Node = scene.get_node("Effect")
	var material: ShaderMaterial = effect.material if effect is CanvasItem else effect.material_override
	effect.set_process(false)
	if ${Boolean(click)}:
		effect.clock = 0.0
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = true
		event.position = root.size / 2.0
		root.push_input(event)
	var parameters := ${JSON.stringify({ ...parameters, clock: time })}
	for key in parameters:
		material.set_shader_parameter(key, float(parameters[key]))
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png("res://shot.png")
	quit()
`;

/** Gives the frame. Throws if Godot reports any fault in the project. `imported` first opens it in the editor. */
export function runGodot(files, { renderer = 'gl_compatibility', imported = false, ...moment }) {
  const root = system();
  const folder = mkdtempSync(join(root, 'tmp', 'project-'));
  const godot = (...args) => {
    const command = [
      root,
      'xvfb-run',
      '-a',
      'timeout',
      '120',
      'godot',
      '--path',
      `/${relative(root, folder)}`,
      '--audio-driver',
      'Dummy',
    ];
    const env = { PATH: '/usr/sbin:/usr/bin', HOME: '/root' };
    const { status, stdout, stderr } = spawnSync('chroot', [...command, ...args], { encoding: 'utf8', env });
    if (status !== 0 || /SHADER ERROR|SCRIPT ERROR|ERROR.*(res:\/\/|[Ss]hader)/.test(stdout + stderr)) {
      throw new Error(
        `Godot ended with ${status}:\n${`${stdout}\n${stderr}`.replace(/^ +\d+ \|.*\n/gm, '').slice(-3000)}`,
      );
    }
  };
  try {
    for (const [path, content] of Object.entries({ ...files, 'shot.gd': script(moment) })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    if (imported) godot('--headless', '--import');
    godot('--rendering-method', renderer, '-s', 'shot.gd');
    return PNG.sync.read(readFileSync(join(folder, 'shot.png')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
