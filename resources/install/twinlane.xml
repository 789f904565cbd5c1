<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twinlane">
    <comment>Twinlane project</comment>
    <icon name="twinlane"/>
    <glob pattern="*.twinlane"/>
    <sub-class-of type="application/xml"/>
  </mime-type>
  <mime-type type="application/x-twinlane-recording">
    <comment>Twinlane recording</comment>
    <icon name="twinlane"/>
    <glob pattern="*.tlrec"/>
    <magic><match type="string" offset="0" value="\x89TLREC"/></magic>
  </mime-type>
  <mime-type type="application/x-openscenario+xml">
    <comment>OpenSCENARIO scenario</comment>
    <icon name="twinlane"/>
    <glob pattern="*.xosc"/>
    <sub-class-of type="application/xml"/>
  </mime-type>
  <mime-type type="application/x-opendrive+xml">
    <comment>OpenDRIVE road network</comment>
    <icon name="twinlane"/>
    <glob pattern="*.xodr"/>
    <sub-class-of type="application/xml"/>
  </mime-type>
</mime-info>
