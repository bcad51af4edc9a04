<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazeapp-dungeon">
    <comment>Dungeon</comment>
    <sub-class-of type="application/json"/>
    <icon name="mazeapp"/>
    <glob pattern="*.dungeon"/>
  </mime-type>

  <!-- Many programs have a .dat, and a glob of *.dat would take them all. The desktop looks
       inside a file whose suffix it does not know: a maze is a size, then a row of walls. -->
  <mime-type type="text/x-mazeapp-dat">
    <comment>Maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazeapp"/>
    <magic priority="20">
      <match type="byte" offset="0" value="0x30" mask="0xf0">
        <match type="string" offset="1:24" value="**"/>
        <match type="string" offset="1:24" value="\n*"/>
        <match type="string" offset="1:24" value="\n##"/>
        <match type="string" offset="1:24" value="\nS "/>
        <match type="string" offset="1:24" value="\nE "/>
      </match>
    </magic>
  </mime-type>
</mime-info>
