<?xml version="1.0" encoding="UTF-8"?>
<bodydef>
  <body name="boot">
    <is_dynamic/><fixed_rotation/><is_bullet/>
    <linear_damping>0.5</linear_damping><angular_damping>0</angular_damping>
    <fixture>
      <density>3</density><friction>0.7</friction><restitution>0.25</restitution>
      <filter_category_bits>8</filter_category_bits><filter_mask_bits>5</filter_mask_bits>
      <filter_group_index>-4</filter_group_index>
      <polygon>0, 0, 30, 0, 30, 10, 0, 10</polygon>
      <polygon>0, 10, 10, 10,
               10, 20, 0, 20</polygon>
    </fixture>
    <fixture><is_sensor/><density>0</density><circle x="5" y="30" r="5"/></fixture>
  </body>
  <body name="post"><fixture><polygon>0, 0, 10, 0, 0, 10</polygon></fixture></body>
  <metadata><format>1</format><ptm_ratio>10</ptm_ratio></metadata>
</bodydef>
