#pragma once

// Small files in each format that Kerf imports. They stand apart because moc cannot read such raw strings.

namespace kerf::test {

inline constexpr const char* svgSample = R"svg(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY wood "fill:#c08040;">]>
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="10cm" height="10cm">
  <style><![CDATA[ /* shown */ .off {display: none} g.solid > rect, #none {fill: rgb(0, 128, 255)} ]]></style>
  <g inkscape:groupmode="layer" inkscape:label="Props" transform="translate(10.5,20)">
    <g class="solid" transform="scale(2) rotate(90)"><rect id="木箱" width="3" height="1" fill="red"/></g>
    <circle id="ball" cx="30" cy="5" r="2.5" style="&wood;" stroke="black"/>
  </g>
  <g id="draft" class="off"><rect width="50" height="50" style="display:inline"/></g>
  <text>Title</text>
</svg>
)svg";

inline constexpr const char* rubeSample = R"json({
"gravity": {"x": 0, "y": "C11CCCCD"}, "autoClearForces": true,
"collisionbitplanes": {"names": ["world", "bitplane2", "player", "bitplane4"]},
"customProperties": [{"name": "title", "string": "a // b"}],
"body": [
  {"name": "ground", "type": 0, // static
   "position": 0, "fixture": [
    {"chain": {"vertices": {"x": [-9, 0, 0.01, 9], "y": [0, 0, 0, 0]}}, "friction": 0.5},
    {"edge": {"vertex1": {"x": 9, "y": 0}, "vertex2": {"x": 9, "y": 5}}},
    {"chain": {"vertices": {"x": [-20, 20, 20, -20, -20], "y": [-5, -5, 20, 20, -5]}}}]},
  {"name": "ell", "type": 2, "position": {"x": 1, "y": 2}, "angle": "3F000000", "awake": true,
   "customProperties": [{"name": "hp", "int": 3}, {"name": "tint", "color": [255, 0, 0, 128]},
                        {"name": "aim", "vec2": {"x": 1.5, "y": 2}}],
   "fixture": [
    {"name": "hull", "density": 1, "polygon": {"vertices": {"x": [0, 2, 2, 0], "y": [0, 0, 1, 1]}}},
    {"name": "hull", "density": 1, "polygon": {"vertices": {"x": [0, 1, 1, 0], "y": [1.00002, 1.00001, 2, 2]}}},
    {"density": 5, "polygon": {"vertices": {"x": [2, 3, 3, 2], "y": [0, 0, 1, 1]}}},
    {"density": 1, "polygon": {"vertices": {"x": [5, 6, 6, 5], "y": [0, 0, 0.01, 0.01]}}}]},
  {"name": "wheel", "type": 2, "position": {"x": 5, "y": 2}, "fixture": [
    {"density": 1, "sensor": true, "filter-maskBits": 5, "circle": {"center": 0, "radius": 0.5}}]}],
"joint": [
  {"type": "gear", "name": "gear", "bodyA": 1, "bodyB": 2, "joint1": 0, "joint2": 1, "ratio": 2},
  {"type": "revolute", "name": "hinge", "bodyA": 0, "bodyB": 1, "anchorA": {"x": 1, "y": 2}, "anchorB": 0,
   "enableLimit": true, "lowerLimit": 1, "upperLimit": -1, "maxMotorTorque": 3e38},
  {"type": "prismatic", "name": "slider", "bodyA": 0, "bodyB": 2, "localAxis1": {"x": 0, "y": 1}, "upperLimit": 3,
   "maxMotorForce": 7},
  {"type": "rope", "name": "rope", "bodyA": 1, "bodyB": 2, "maxLength": 6},
  {"type": "wheel", "name": "axle", "bodyA": 1, "bodyB": 2, "localAxisA": 0, "springFrequency": 4},
  {"type": "mouse", "name": "grab", "bodyA": 0, "bodyB": 2, "anchorB": {"x": 5.5, "y": 2}, "target": {"x": 7, "y": 7}},
  {"type": "motor", "name": "motor", "bodyA": 0, "bodyB": 2, "anchorA": {"x": 1, "y": 0}, "correctionFactor": 0.5},
  {"type": "pulley", "name": "pulley", "bodyA": 1, "bodyB": 2, "lengthA": 2, "lengthB": 3, "ratio": 1.5},
  {"type": "distance", "name": "rod", "bodyA": 1, "bodyB": 2, "length": 4},
  {"type": "weld", "name": "weld", "bodyA": 1, "bodyB": 2, "refAngle": 0.25},
  {"type": "friction", "name": "drag", "bodyA": 0, "bodyB": 1, "maxForce": 9},
  {"type": "weld", "name": "self", "bodyA": 1, "bodyB": 1},
  {"type": "weld", "name": "stray", "bodyA": 1, "bodyB": 9},
  {"type": "magnet", "name": "odd", "bodyA": 0, "bodyB": 1}],
"image": [
  {"name": "skin", "file": "art\\skin.png", "body": 1, "scale": 2, "flip": true, "opacity": 0.5,
   "corners": {"x": [-2, 2, 2, -2], "y": [-1, -1, 1, 1]}},
  {"name": "remote", "file": "//server/share/sky.png", "scale": 1}]
})json";

inline constexpr const char* tiledXmlSample = R"xml(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16" class="cave">
 <tileset firstgid="5" name="items">
  <tile id="1" type="coin"><properties><property name="worth" type="int" value="5"/></properties></tile>
 </tileset>
 <layer name="Floor"/>
 <group name="World" offsetx="100" offsety="10" visible="0">
  <objectgroup name="Solid" offsetx="0.5">
   <object id="1" name="箱" type="crate" x="10" y="20" width="8" height="4" rotation="90">
    <properties>
     <property name="glow" type="color" value="#80FF0000"/>
     <property name="key" type="object" value="2"/>
     <property name="loot" type="class"><properties><property name="n" type="int" value="2"/></properties></property>
     <property name="note">a
b</property>
    </properties>
   </object>
   <object id="2" name="spawn" class="player" x="1" y="2"><point/></object>
   <object id="3" name="ball" x="0" y="0" width="6" height="6"><ellipse/></object>
   <object id="4" name="egg" x="0" y="0" width="6" height="4"><ellipse/></object>
   <object id="5" name="bow" x="0" y="0"><polygon points="0,0 4,4 4,0 0,4"/></object>
   <object id="6" name="slope" x="0" y="0"><polyline points="0,0 8,2.5"/></object>
   <object id="7" name="coin" gid="2147483654" x="3" y="4" width="16" height="16"/>
   <object id="8" name="pill" x="0" y="0" width="6" height="2"><capsule/></object>
   <object id="9" name="sign" x="0" y="0" width="6" height="2"><text>Hi</text></object>
  </objectgroup>
 </group>
</map>
)xml";

inline constexpr const char* tiledJsonSample = R"json({
"orientation": "orthogonal", "height": 4, "tilewidth": 16, "tileheight": 16, "class": "cave",
"tilesets": [{"firstgid": 5,
              "tiles": [{"id": 1, "type": "coin", "properties": [{"name": "worth", "type": "int", "value": 5}]}]}],
"layers": [{"type": "tilelayer", "name": "Floor"},
 {"type": "group", "name": "World", "offsetx": 100, "offsety": 10, "visible": false, "layers": [
  {"type": "objectgroup", "name": "Solid", "offsetx": 0.5, "objects": [
   {"id": 1, "name": "箱", "type": "crate", "x": 10, "y": 20, "width": 8, "height": 4, "rotation": 90, "properties": [
    {"name": "glow", "type": "color", "value": "#80ff0000"}, {"name": "key", "type": "object", "value": 2},
    {"name": "loot", "type": "class", "value": {"n": 2}}, {"name": "note", "type": "string", "value": "a\nb"}]},
   {"id": 2, "name": "spawn", "class": "player", "x": 1, "y": 2, "point": true},
   {"id": 3, "name": "ball", "width": 6, "height": 6, "ellipse": true},
   {"id": 4, "name": "egg", "width": 6, "height": 4, "ellipse": true},
   {"id": 5, "name": "bow", "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 4}, {"x": 4, "y": 0}, {"x": 0, "y": 4}]},
   {"id": 6, "name": "slope", "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": 2.5}]},
   {"id": 7, "name": "coin", "gid": 2147483654, "x": 3, "y": 4, "width": 16, "height": 16},
   {"id": 8, "name": "pill", "width": 6, "height": 2, "capsule": true},
   {"id": 9, "name": "sign", "width": 6, "height": 2, "text": {"text": "Hi"}}]}]}]
})json";

inline constexpr const char* bodyEditorSample = R"json({"rigidBodies": [
 {"name": "flag", "imagePath": "tall.png", "origin": {"x": 0.5, "y": 0}, "shapes": [
  {"type": "POLYGON", "vertices": [{"x": 0, "y": 0}, {"x": 0, "y": 2}, {"x": 1, "y": 2}]},
  {"type": "CIRCLE", "vertices": [{"x": 0.75, "y": 0.5}, {"x": 1, "y": 0.5}]}]},
 {"name": "tile", "imagePath": null, "polygons": [
  [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 1, "y": 1}], [{"x": 0, "y": 0}, {"x": 1, "y": 1}, {"x": 0, "y": 1}]]},
 {"name": "blank", "shapes": []}],
"dynamicObjects": []})json";

inline constexpr const char* plistSample = R"xml(<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
 <key>metadata</key><dict><key>format</key><integer>1</integer><key>ptm_ratio</key><real>10</real></dict>
 <key>bodies</key><dict><key>cart</key><dict><key>fixtures</key><array>
  <dict><key>density</key><real>3.5</real><key>id</key><string>tub</string><key>polygons</key><array>
   <array><string>{ 0.0,0.0 }</string><string>{ 20.0,0.0 }</string><string>{ 20.0,10.0 }</string></array>
   <array><string>{ 0.0,0.0 }</string><string>{ 20.0,10.0 }</string><string>{ 0.0,10.0 }</string></array>
  </array></dict>
  <dict><key>isSensor</key><true/><key>circle</key>
   <dict><key>radius</key><real>5</real><key>position</key><string>{ 5.0,-5.0 }</string></dict></dict>
 </array></dict></dict>
</dict></plist>
)xml";

inline constexpr const char* phaserSample = R"json({"generator_info": "made by hand",
"door": {"type": "fromPhysicsEditor", "isStatic": true, "friction": 0.5, "collisionFilter": {"mask": 4294967295},
 "fixtures": [{"vertices": [[{"x": 0, "y": 0}, {"x": 2, "y": 4}, {"x": 2, "y": 0}, {"x": 0, "y": 4}]]},
              {"label": "knob", "circle": {"x": 1, "y": 2, "radius": 0.5}}]},
"old": [{"density": 2, "bounce": 0.25, "shape": [0, 0, 2, 0, 2, 2]}]})json";

} // namespace kerf::test
