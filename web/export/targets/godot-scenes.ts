// The project, scene and script that show an exported shader in Godot.
import { FRAME_SIZE } from '../capture.ts';
import { type Dish, GRID_REACH, type Pose } from '../recipe.ts';
import { float } from '../translate/text.ts';

export const project = (name: string, folder: string): string => `config_version=5

[application]

config/name="Squall ${name}"
run/main_scene="res://${folder}/demo.tscn"

[display]

window/size/viewport_width=${FRAME_SIZE.width}
window/size/viewport_height=${FRAME_SIZE.height}

[rendering]

renderer/rendering_method="gl_compatibility"
renderer/rendering_method.mobile="gl_compatibility"
environment/defaults/default_clear_color=Color(0.02, 0.03, 0.06, 1)
`;

const FILL = 'anchor_right = 1.0\nanchor_bottom = 1.0';

export function flatScene(folder: string, name: string, hasBackdrop: boolean): string {
  const backdrop = `[node name="Backdrop" type="TextureRect" parent="."]
${FILL}
texture = ExtResource("backdrop")
expand_mode = 1
stretch_mode = 6
`;
  return `[gd_scene format=3]

[ext_resource type="Script" path="res://${folder}/demo.gd" id="script"]
[ext_resource type="Material" path="res://${folder}/${name}.tres" id="material"]
${hasBackdrop ? `[ext_resource type="Texture2D" path="res://${folder}/backdrop.dds" id="backdrop"]\n` : ''}
[node name="Demo" type="Control"]
${FILL}

${hasBackdrop ? backdrop : ''}
[node name="Effect" type="ColorRect" parent="."]
material = ExtResource("material")
${FILL}
script = ExtResource("script")
`;
}

export function seaScene(folder: string, { eye, right, up, ahead, reach }: Pose): string {
  const basis = [0, 1, 2].flatMap((i) => [right[i] ?? 0, up[i] ?? 0, -(ahead[i] ?? 0)]);
  return `[gd_scene format=3]

[ext_resource type="Script" path="res://${folder}/demo.gd" id="script"]
[ext_resource type="Material" path="res://${folder}/sea.tres" id="sea"]
[ext_resource type="Material" path="res://${folder}/sky.tres" id="sky"]

[sub_resource type="PlaneMesh" id="grid"]
size = Vector2(${2 * GRID_REACH}, ${2 * GRID_REACH})
subdivide_width = 399
subdivide_depth = 399

[sub_resource type="SphereMesh" id="dome"]

[node name="Demo" type="Node3D"]

[node name="Camera" type="Camera3D" parent="."]
transform = Transform3D(${[...basis, ...eye].map(float).join(', ')})
fov = ${float((360 / Math.PI) * Math.atan(reach))}
near = 0.5
far = 30000.0
script = ExtResource("script")

[node name="Effect" type="MeshInstance3D" parent="."]
material_override = ExtResource("sea")
cast_shadow = 0
extra_cull_margin = 16384.0
mesh = SubResource("grid")

[node name="Sky" type="MeshInstance3D" parent="."]
material_override = ExtResource("sky")
cast_shadow = 0
extra_cull_margin = 16384.0
mesh = SubResource("dome")
`;
}

const LOOK = `extends Camera3D
## Drag to look round.


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask:
		rotation.y += event.relative.x * 0.002
		rotation.x = clampf(rotation.x + event.relative.y * 0.002, -1.5, 1.5)
`;

const AIM = `extends ColorRect
## Click or drag to move the bolt's far end.


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse and event.button_mask:
		var at: Vector2 = event.position / size
		material.set_shader_parameter("target", Vector2(at.x, 1.0 - at.y))
`;

const TAP = `extends ColorRect
## Click to disturb the water. The shader's clock is kept here, so that clicks can be timed on it.

var clock := 0.0
var taps: Array[Vector4] = []


func _process(delta: float) -> void:
	clock += delta
	material.set_shader_parameter("clock", clock)


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		tap(event.position / size)


## \`at\` is 0 to 1 from the top left.
func tap(at: Vector2, strength := 1.0) -> void:
	taps.push_front(Vector4(at.x, 1.0 - at.y, clock, strength))
	taps.resize(8)
	material.set_shader_parameter("taps", taps)
`;

export const demoScript = ({ pose, backdrop }: Dish): string => (pose ? LOOK : backdrop ? TAP : AIM);
