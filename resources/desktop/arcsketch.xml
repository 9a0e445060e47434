<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-arcsketch">
    <comment>ArcSketch project</comment>
    <comment xml:lang="zh_CN">ArcSketch 项目</comment>
    <sub-class-of type="application/json"/>
    <icon name="arcsketch"/>
    <glob pattern="*.arcsketch"/>
  </mime-type>
</mime-info>
