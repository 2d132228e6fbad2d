<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kerf-level">
    <comment>Kerf level</comment>
    <comment xml:lang="zh_CN">Kerf 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="kerf"/>
    <glob pattern="*.kerf"/>
  </mime-type>
</mime-info>
