<?xml version="1.0" encoding="UTF-8"?>
<bodydef version="1.0">
  <bodies numBodies="2">
    <body name="boot" dynamic="True">
      <fixture density="3" friction="0.7" restitution="0.25" filter_categoryBits="8" filter_maskBits="5"
               filter_groupIndex="-4" isSensor="false" type="POLYGON">
        <polygon><vertex x="0" y="0"/><vertex x="30" y="0"/><vertex x="30" y="-10"/><vertex x="0" y="-10"/></polygon>
        <polygon><vertex x="0" y="-10"/><vertex x="10" y="-10"/><vertex x="10" y="-20"/><vertex x="0" y="-20"/></polygon>
      </fixture>
      <fixture density="0" isSensor="true" type="CIRCLE"><circle x="5" y="-30" r="5"/></fixture>
    </body>
    <body name="post" dynamic="false">
      <fixture><polygon><vertex x="0" y="0"/><vertex x="10" y="0"/><vertex x="0" y="-10"/></polygon></fixture>
    </body>
  </bodies>
  <metadata><format>1</format><ptm_ratio>10</ptm_ratio></metadata>
</bodydef>
