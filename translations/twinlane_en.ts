<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Examples</name>
    <message>
        <source>Motorway cut-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A motorway with three lanes each way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian at a crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A town street with a junction and a crosswalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtown traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A downtown with signals, crosswalks and parking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed relative to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Wheel or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag or Alt-drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle-drag, Shift+right-drag or Shift+scroll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, Shift-click, drag on the ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select, add to the selection, select in a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move its start; Ctrl suspends snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add something there, or look from a driver&apos;s seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F, Shift+F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the selection and travel with it, frame all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, 2, 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D, plan and follow camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left, Right; with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step; one second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous and next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+wheel on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find any command, entity, parameter or road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;Twinlane %1&lt;/b&gt;&lt;p&gt;A scenario editor and visualizer for testing automated vehicles and mobile robots.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, without any warranty.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the numbers of vehicles and pedestrians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B, O, H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block a lane, add a flow, paint the heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram of the selected lane or signals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance ds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add triggering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share parked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Global actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>lane %1 · s %2 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrafficCommands</name>
    <message>
        <source>Add an archetype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A focus needs a scenario entity that is not one already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add traffic, and select a junction where its streams cross.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an &amp;Archetype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a F&amp;ocus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the Heat Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Signals On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch signals on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Signals Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch signals off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Inferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a signal plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road or Junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the road or junction that the lane is part of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrafficForm</name>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dabs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wandering traffic prefers hot lanes and avoids cold ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic waits at an obstacle of up to 30 s. At a longer one, or a closure, it merges or reroutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These vehicles come on top of those that wander.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level of detail is high within Near of the entity, and low beyond Far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a number, and the roads fill with traffic that reacts to the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each archetype&apos;s share counts against the sum of its group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right of way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signals are at work here. Traffic goes by right of way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signals follow your plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The signals follow an inferred plan.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrafficRows</name>
    <message>
        <source>Mix %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrians %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No signals at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal plan at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrafficTracks</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks in the junction ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrafficWords</name>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round the kerb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidewalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1 · ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1 · across traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1 · walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free to go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Giving way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No room beyond the junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must change lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction %1, crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1, crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction %1, road %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1, lane %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a lock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>A scenario editor and visualizer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A .twinlane, .xosc or .xodr file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the playhead at T seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a picture of the window once it is ready, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the picture of the viewport alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--time wants a number of seconds, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size wants something like 1600x900, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--viewport-only needs --screenshot and a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the roads with N ambient vehicles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add N ambient pedestrians.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed of the run&apos;s random numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select this entity, ambient agent, story element or road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 wants a whole number from 0 to %2, not &apos;%3&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Destination</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · collision</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Van</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Truck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>teleport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lane change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lane offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>controller</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>catalog.unknown</name>
    <message>
        <source>no catalog &apos;%1&apos; is in the folders that CatalogLocations names</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>catalog.unknown-entry</name>
    <message>
        <source>the catalog &apos;%1&apos; has no entry &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>catalog.unknown-parameter</name>
    <message>
        <source>the catalog entry &apos;%1&apos; declares no parameter %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>catalog.wrong-kind</name>
    <message>
        <source>the catalog entry is a &lt;%1&gt;, but a &lt;%2&gt; is needed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>csv.ambiguous</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, but other cells have &apos;%3&apos; as their decimal mark; save the table without thousands separators</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>csv.extra-cells</name>
    <message>
        <source>the row has %1 cells but the header has %2; with decimal commas, separate the cells by semicolons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>csv.header</name>
    <message>
        <source>no header row names the columns %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>csv.number</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, which is not a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.characters</name>
    <message>
        <source>&apos;%1&apos; holds characters that XML cannot store</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.entity-name</name>
    <message>
        <source>an entity needs a name of its own, which does not begin with &apos;$&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.not-text</name>
    <message>
        <source>%1 holds other elements; name an attribute with /@name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>expression.not-finite</name>
    <message>
        <source>%1 has no finite value: it divides by zero, overflows or leaves a function&apos;s domain</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>expression.operand</name>
    <message>
        <source>%1 needs a number, but the parameter %2 is not one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>expression.syntax</name>
    <message>
        <source>the expression %1 cannot be read from &apos;%2&apos; on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>expression.too-deep</name>
    <message>
        <source>%1 is nested deeper than the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>expression.unfinished</name>
    <message>
        <source>the expression %1 is unfinished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.archive</name>
    <message>
        <source>this is a compressed archive; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.empty</name>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.encoding</name>
    <message>
        <source>the file is not valid %1 text; it may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.lfs-pointer</name>
    <message>
        <source>this is a Git LFS pointer, not the file itself; fetch it with &apos;git lfs pull&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.memory</name>
    <message>
        <source>there is not enough memory to open the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.missing</name>
    <message>
        <source>the file does not exist</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.not-regular</name>
    <message>
        <source>this is a folder or device, not a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.too-large</name>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.unreadable</name>
    <message>
        <source>the file cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>file.unwritable</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>junction.absent-road</name>
    <message>
        <source>junction %1 connects road %2, which is not in the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parameter.constraint</name>
    <message>
        <source>the parameter %1 is %2, which its constraints do not allow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parameter.duplicate</name>
    <message>
        <source>the parameter %1 is declared twice; the later value counts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parameter.unknown</name>
    <message>
        <source>the parameter %1 is not declared, or only further down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>path.ambiguous</name>
    <message>
        <source>%1 matches several elements; choose one with [@id=&apos;…&apos;] or [1]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>path.no-match</name>
    <message>
        <source>no element matches %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>path.syntax</name>
    <message>
        <source>%1 is not a path like /OpenDRIVE/road[@id=&apos;7&apos;]/@name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>position.beyond-road</name>
    <message>
        <source>s is %1, but road &apos;%2&apos; runs from 0 to %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>position.no-roads</name>
    <message>
        <source>no road can be found for this point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>position.unknown-lane</name>
    <message>
        <source>road &apos;%1&apos; has no lane %2 at s = %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>position.unknown-road</name>
    <message>
        <source>there is no road &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>problems.too-many</name>
    <message>
        <source>there are more problems than the %1 that are listed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.empty</name>
    <message>
        <source>the project names neither a &lt;Scenario&gt; nor a &lt;Road&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.foreign-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, so this is not a road, a scenario or a Twinlane project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.missing-file</name>
    <message>
        <source>the file &apos;%1&apos; that &lt;%2&gt; names does not exist</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.newer</name>
    <message>
        <source>the project has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.no-storyboard</name>
    <message>
        <source>the file has no &lt;Storyboard&gt;, so it is not a scenario; it ends with &lt;%1&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.unknown-element</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but means nothing to this Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.unknown-parameter</name>
    <message>
        <source>the scenario declares no parameter %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.wrong-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, but &lt;%2&gt; is needed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.cut-short</name>
    <message>
        <source>the recording is cut short after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.damaged</name>
    <message>
        <source>the recording is damaged, so it ends after %1 s: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.foreign</name>
    <message>
        <source>this is not a Twinlane recording; &apos;run --record&apos; makes one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.line-ends</name>
    <message>
        <source>the recording&apos;s line ends have been converted; copy it as a binary file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.newer</name>
    <message>
        <source>the recording has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.no-chunk</name>
    <message>
        <source>the recording is cut short before the end of its first chunk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.problem</name>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.ruined</name>
    <message>
        <source>the recording is damaged before the end of its first chunk: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.unfit</name>
    <message>
        <source>the run does not fit the format of recordings: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.absent-junction</name>
    <message>
        <source>road %1 links to junction %2, which is not in the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.absent-road</name>
    <message>
        <source>road %1 links to road %2, which is not in the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.absurd</name>
    <message>
        <source>a polynomial of road %1 gives an absurd length, width or height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.border-sign</name>
    <message>
        <source>the border of right-hand lane %1 is positive; it is read as negative</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.duplicate-id</name>
    <message>
        <source>a second &lt;%1&gt; has the id %2, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.duplicate-lane</name>
    <message>
        <source>the section has a second lane %1, which is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.geometry-kind</name>
    <message>
        <source>the geometry names no known curve; it is read as a line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.incomplete</name>
    <message>
        <source>road %1 has no &lt;%2&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.length</name>
    <message>
        <source>road %1 has length %2 m, but its geometry ends at %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.negative-size</name>
    <message>
        <source>object %1 has a negative size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.negative-width</name>
    <message>
        <source>lane %1 has a negative width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.network-length</name>
    <message>
        <source>the roads&apos; total length is beyond the limit of %1 km</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.newer-version</name>
    <message>
        <source>OpenDRIVE %1.%2 is newer than Twinlane knows; it is read as 1.%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.no-header</name>
    <message>
        <source>the file has no &lt;header&gt;; it is read as OpenDRIVE 1.4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.repeat-limit</name>
    <message>
        <source>only the first %1 copies of the object are placed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>road.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but does not shape the surface</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>run.time-limit</name>
    <message>
        <source>no stop trigger fired, so the run ended after %1 s; --until sets another end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>save.extension</name>
    <message>
        <source>this kind of file needs the extension %1, and a file of that name exists already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.custom-command</name>
    <message>
        <source>the custom command &apos;%1&apos; is kept in the file, and never run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.duplicate-entity</name>
    <message>
        <source>a second entity is named &apos;%1&apos;, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.empty-element</name>
    <message>
        <source>&lt;%1&gt; is empty, and is ignored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.missing-child</name>
    <message>
        <source>&lt;%1&gt; lacks its &lt;%2&gt;, and is ignored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.negative-dynamics</name>
    <message>
        <source>a change cannot take a negative time or distance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.no-header</name>
    <message>
        <source>the file has no &lt;FileHeader&gt;; it is read as OpenSCENARIO 1.%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.not-closed</name>
    <message>
        <source>this closed &lt;%1&gt; is followed only once, from its first point to its last</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.too-large</name>
    <message>
        <source>the storyboard has more elements than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.too-many-entities</name>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.unknown-controller</name>
    <message>
        <source>the controller &apos;%1&apos; is not known to Twinlane, and is treated as absent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.unknown-element</name>
    <message>
        <source>there is no %1 &apos;%2&apos;, so the condition is never true</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.unknown-entity</name>
    <message>
        <source>there is no entity &apos;%1&apos;, so &lt;%2&gt; is ignored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but is not simulated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.version</name>
    <message>
        <source>Twinlane does not know OpenSCENARIO %1.%2; it is read as 1.%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.absent</name>
    <message>
        <source>an entity that this depends on has no position yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.beyond-road</name>
    <message>
        <source>the position lies beyond the end of the road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.no-distance</name>
    <message>
        <source>the distance between the two entities cannot be measured</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.no-lane</name>
    <message>
        <source>the position names a lane that does not exist there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.no-route</name>
    <message>
        <source>no route leads to the waypoint with the traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.no-target-lane</name>
    <message>
        <source>the road has no lane %1 to change to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.off-road</name>
    <message>
        <source>an entity that this depends on is not on a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.top-speed</name>
    <message>
        <source>&apos;%1&apos; cannot reach %2 m/s, since its top speed is %3 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.unplaced</name>
    <message>
        <source>&apos;%1&apos; has no position at the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.archetype-limit</name>
    <message>
        <source>only the first %1 archetypes are used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.archetype-size</name>
    <message>
        <source>&apos;%1&apos; is cut down to at most %2 m by %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.flow-ends</name>
    <message>
        <source>a flow needs a &lt;From&gt; and a &lt;To&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.idle-blockage</name>
    <message>
        <source>no vehicle uses lane %2 of road &apos;%1&apos;, so the blockage does nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.never-green</name>
    <message>
        <source>at junction &apos;%1&apos;, a signal of road &apos;%2&apos; is never green</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.never-green-together</name>
    <message>
        <source>a vehicle from road &apos;%1&apos; has no room to wait between junctions &apos;%2&apos; and &apos;%3&apos;, and their signals never let it through both, so it takes another way if there is one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.no-archetype</name>
    <message>
        <source>no vehicle archetype has a share and may use the map&apos;s lanes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.no-lanes</name>
    <message>
        <source>the map has no drivable lane that is at least 2.2 m wide and long enough for a vehicle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.no-room-to-start</name>
    <message>
        <source>the flow starts in a junction, or on a lane that is too short for its vehicles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.no-route</name>
    <message>
        <source>the flow has no route from road &apos;%1&apos;, lane %2, s = %3 to road &apos;%4&apos;, lane %5, s = %6</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.second-plan</name>
    <message>
        <source>junction &apos;%1&apos; has a signal plan already, so this one is not used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.time-limit</name>
    <message>
        <source>a run with traffic lasts at most 100 hours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.too-many-pedestrians</name>
    <message>
        <source>only %1 of the %2 pedestrians fit on the map&apos;s sidewalks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.too-many-vehicles</name>
    <message>
        <source>only %1 of the %2 vehicles fit on the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.unknown-focus</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to focus on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.unknown-group</name>
    <message>
        <source>junction &apos;%1&apos; has no such movement from road &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.unknown-junction</name>
    <message>
        <source>there is no junction &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trajectory.vertices</name>
    <message>
        <source>a polyline needs at least two vertices, in the order of their times</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::BlockTool</name>
    <message>
        <source>Click a lane to put an obstacle there from the playhead on · Drag along it for a closure · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close a lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block a lane</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::BottomPanel</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace (Up, Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends at the time limit, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends by its stop trigger at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut short at %1 to save memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop trigger has not fired by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back One Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward One Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed from jams: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::EventList</name>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collides with %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, stopped at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::FieldEditor</name>
    <message>
        <source>Unlink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the value here, and stop following the parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number or a $parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::FileFlow</name>
    <message>
        <source>Twinlane project (*.twinlane)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenDRIVE road (*.xodr)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario (*.xosc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OpenDRIVE file of my own…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which road is the scenario to play on?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects, scenarios and roads (*.twinlane *.xosc *.xodr);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was not saved. Your changes are still here; try Save As.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Finder</name>
    <message>
        <source>Find anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::FlowTool</name>
    <message>
        <source>Click the lane where the flow ends · Esc to choose another origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the lane where the flow begins · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::HeatTool</name>
    <message>
        <source>Drag to draw traffic to these lanes · Shift-drag to keep it away · Zoom for a finer or wider brush · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint the heat map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Inspector</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Legend</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyframe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provisional stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near a focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is avoided</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::MainWindow</name>
    <message>
        <source>&amp;New Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Anything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traffic…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Moment</name>
    <message>
        <source>Keyframes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>km/h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KEYFRAMES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LOCKS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km/h, %2 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1, lane %2, s %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archetype: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No action is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Outline</name>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junctions %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::PhaseDiagram</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the line after a phase to change its length, and the first line to change the offset.
Click a cell to give or take green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle %1 · offset %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1 · %2 green</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::PlaceTool</name>
    <message>
        <source>%1: click the lane where it starts · Shift-click to add several · Ctrl to place off-centre · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Plots</name>
    <message>
        <source>No signals are at work at this junction. The inspector can switch them on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a lane for its time-space diagram, or a signal or junction for its phases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add traffic, and lanes and signals get their diagrams here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SelectTool</name>
    <message>
        <source>Release to move its start · Ctrl to place off-centre · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move along and across lanes · Delete to remove · F to frame · 3 to follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to select · Right-drag to orbit · Middle-drag to pan · Wheel to zoom · Space to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F to frame and travel with it · 3 to follow · Space to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an agent, lane or signal · Click a lane again for its road or junction · Right-drag to orbit · Space to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Session</name>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the command line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StartPage</name>
    <message>
        <source>New scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a scenario, change it, play it and scrub it. You can drop a file on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>START</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is too large to draw in full. All of it is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1  lane %2  s %3 m    %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TimeSpaceDiagram</name>
    <message>
        <source>Time-space diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is an agent: red when slow, and flat when standing. Metres count from where traffic enters the lane.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a vehicle or a pedestrian on a lane, and it gets a track here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an agent, a lane or a signal, and it gets a track here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ToolBox</name>
    <message>
        <source>%1 entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1 with the actions and conditions that depended on it (%2). Ctrl+Z brings all back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ViewportPanel</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from a Driver&apos;s Seat Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.parameter</name>
    <message>
        <source>--param wants NAME=VALUE, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.same-file</name>
    <message>
        <source>&apos;%1&apos; cannot hold both the recording and another output</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.select</name>
    <message>
        <source>no entity, story element or road is named &apos;%1&apos;, nor any ambient agent at that time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.boolean</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be true or false</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.choice</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be one of: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.decimal-comma</name>
    <message>
        <source>%1 is &apos;%2&apos;, which XML spells %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.integer</name>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.missing</name>
    <message>
        <source>&lt;%1&gt; lacks the attribute %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a finite number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.too-large</name>
    <message>
        <source>%1 is %2, but must be at most %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>value.too-small</name>
    <message>
        <source>%1 is %2, but must be at least %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>window.no-picture</name>
    <message>
        <source>nothing was drawn; the window needs a display with OpenGL</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.attribute</name>
    <message>
        <source>an attribute is repeated, or lacks its quoted value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.malformed</name>
    <message>
        <source>a tag is malformed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.mismatched-tag</name>
    <message>
        <source>&lt;/%1&gt; does not close &lt;%2&gt; of line %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.no-root</name>
    <message>
        <source>the file is empty apart from comments: it holds no XML element</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.not-xml</name>
    <message>
        <source>this is not XML: it begins with &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.nul</name>
    <message>
        <source>the file holds a NUL byte, so it is damaged or not text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.open-tag</name>
    <message>
        <source>the tag &lt;%1&gt; lacks a quote, an &apos;=&apos; or its closing &apos;&gt;&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.second-root</name>
    <message>
        <source>&lt;%1&gt; follows the end of the root element</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.stray-bracket</name>
    <message>
        <source>a &apos;&lt;&apos; begins no tag; in text, write it as &amp;lt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.stray-end-tag</name>
    <message>
        <source>&lt;/%1&gt; closes no element</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.too-deep</name>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.too-many-attributes</name>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.too-many-elements</name>
    <message>
        <source>there are more elements than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.trailing-text</name>
    <message>
        <source>text follows the root element: &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.truncated</name>
    <message>
        <source>the file is cut short: it ends inside &lt;%1&gt; of line %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>xml.unfinished</name>
    <message>
        <source>the file ends in the middle of a tag or comment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
