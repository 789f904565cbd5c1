<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>ActionMenu</name>
    <message>
        <source>Change speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake to a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change lane to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change lane to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive to a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrive in step with another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a speed profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift within the lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a distance sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate the controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign a controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override the pedals or steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch a light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect the trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the weather or time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring an entity in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take an entity out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a signal controller&apos;s phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surround an entity with traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a traffic source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a traffic sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill an area with traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to or multiply a variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to or multiply a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a custom command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut in to the lane of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AgentTracks</name>
    <message>
        <source>In control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other objects detected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AgentWords</name>
    <message>
        <source>Ackermann drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differential drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emergency stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GNSS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lidar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedal action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indicator action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>City driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scripted driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cruise control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emergency brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane keeping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateral control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedals and gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post-crash dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driving dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-track dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory follower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor fusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver&apos;s view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prioritizer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lateral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pedals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manoeuvre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brake %1%, gear %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gas %1%, gear %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on its path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s, %2°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not reported yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DocumentCommands</name>
    <message>
        <source>Save the scenario first, so that it can name the catalog&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalogs (*.xosc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Catal&amp;og</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ElementRows</name>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EntityProfile</name>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Motorway cut-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian at a crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtown traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campus survey (made-up data)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot at a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowy campus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1.5 km of motorway, with three lanes each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>400 m of town street, with parking and a sidewalk on each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two streets with sidewalks that cross. The one from west to east has priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several blocks with signals, crosswalks and parking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own road…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An OpenDRIVE file, which you choose next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slower car moves into the ego&apos;s lane when the ego comes close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car ahead leaves the lane at the last moment, and reveals one that stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The car ahead of the ego brakes hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pedestrian crosses the street, timed to meet the ego.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ego turns left across the path of an oncoming car.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ground to draw roads on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid city…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streets, avenues, lights and houses, in as many blocks as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStreetMap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real place, from an .osm or .osm.pbf extract.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>another</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filming</name>
    <message>
        <source>Export a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filming…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPEG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No video was made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defined as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Action at the start</source>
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
        <source>Position kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads</source>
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
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, which other scenarios may use too.</source>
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
        <source>Used by %1, such as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>%1
Priority %2, every %3 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Twinlane has no such library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handles</name>
    <message>
        <source>Move a position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Happenings</name>
    <message>
        <source>visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flashing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal %1 shows %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters phase %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <comment>a part of the environment, its property and the value</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of an entity and its state</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets go of its trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on road %2</source>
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
        <source>V, P, X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a vehicle, a pedestrian, an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R, J, M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give an entity a route, a trajectory, a meeting with another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Roads, Scenario, Profiles and Twin workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N, C, K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a road, draw a roundabout, split a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L, U, G, E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit lanes, edit turns, add signs and objects, measure</source>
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
        <source>W, then the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the wheel of the selected vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plots or the diagram of the selection</source>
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
        <source>A, or right-click a track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a bar, or its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change when it starts, or how long it takes</source>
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
        <source>[, ] and \, or Shift-drag on the ruler; Ctrl+B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set and clear the loop; add a bookmark</source>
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
        <source>Ctrl+Space, or Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop a real robot and its twin</source>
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
        <source>F2; Ctrl+C, X, V, D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename; copy, cut, paste, duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it a parameter, or unset it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the XML source</source>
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
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>for no vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from road %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one agent that is in the scene at the playhead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a speed in mid-run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of %1 from %2 on, in km/h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove an agent in mid-run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a signal first. Signals work once there is traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold a signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1: green %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>It has %1, and begins at %2 of this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was run, but what happened here does not recur in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is run, the near miss recurs at %1, with %2. The original has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it is run, the collision recurs at %1, with %2. The original has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twinlane recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving the recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording was not saved in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twinlane recordings (*.tlrec)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a near miss or a collision first: on the timeline&apos;s ruler, or among the events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near-miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was extracted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitudinal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azimuth offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curvature change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance ds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Illuminance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latitude in °</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitude in °</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration jerk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braking jerk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share parked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Personality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Major version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add triggering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SPDX id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master&apos;s tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transition time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visual range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acquire position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activate controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Additional axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake percent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalog locations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clothoid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clothoid spline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CMYK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RGB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Condition group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controller distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic multi parameter distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deterministic single parameter distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction of travel distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distribution set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dome file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dome image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or delete an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>External object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final speed</source>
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
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From current entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From lane coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From road coordinates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Geographic position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Global action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place on the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Init</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initial speed range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateral distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log normal distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitudinal distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiply by value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NURBS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offroad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSCENARIO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Override controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter value distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter value set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parking brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian gesture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions of an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability distribution set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative clearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative lane position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative object position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative road position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative speed to master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative world position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor reference set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stochastic distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story element&apos;s state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady for a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master&apos;s target position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady for a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal controller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer coupler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trailer hitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Travelled distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User-defined action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User defined animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User defined component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User defined distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User defined light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User defined value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value set distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle category distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle role distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From catalogs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuvers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maneuver groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lateral module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longitudinal module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands back at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cornering stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be overridden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Homogeneity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a speed of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overtakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patience</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platoon rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents in inner lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visible share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outer lane only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents in the outer lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawn zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles per hour and lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed, in m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desired speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visibility, in m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycle, in ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response, in ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>Grid city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streets from south to north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streets from west to east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metres between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An avenue every so many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic lights on the avenues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Houses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which side of the road does traffic keep to there?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small car</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SUV</source>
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
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bollard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Container</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make This a Parameter…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type, Limits and Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to do here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Operations</name>
    <message>
        <source>%1 things</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The copy is not quite its original</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This also changed %1, which other scenarios may use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1 and what depended on it. Ctrl+Z brings all back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted %1, and with it %2, which cannot be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied from a scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>At a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time {rule:time} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance to an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {entityRef}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {entityRef}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance to a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {Position}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {Position}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaching a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is within {tolerance} of {Position}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} would hit {target} in {rule} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule} {value} behind {entityRef}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule:speed} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After another action or event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{storyboardElementRef} {state:story}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed relative to an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} is {rule} {value} faster than {entityRef}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} accelerates by {rule} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has stood still for {duration}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has travelled {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} collides with {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has been off the road for {duration}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the end of the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has been at the end of the road for {duration}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has clear lanes from {distanceBackward} behind to {distanceForward} ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} has a {angleType} of {angle} give or take {angleTolerance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle relative to an entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{who} differs from {entityRef} in {angleType} by {angle} give or take {angleTolerance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable {variableRef} is {rule} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter {parameterRef} is {rule} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the signal {name} shows {state}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal controller&apos;s phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the signal controller {trafficSignalControllerRef} is in phase {phase}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time of day {rule:time} {dateTime}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User-defined value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value named {name} is {rule} {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is other than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no faster than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no slower than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not going exactly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while this holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as this begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as this ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as this begins or ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>between reference points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by reference points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a straight line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oncoming lanes too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own direction only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lengthwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sideways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on its usual axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by its own axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along the lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along its trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the world&apos;s axes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by any route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by its own route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the fastest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the fewest junctions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any external object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plottables</name>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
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
        <source>°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>steering wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>curvature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1/m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>°/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset in the lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Headway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileCommands</name>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with the &amp;Built-in Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use a Profiles Catalog…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export openPASS Output…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the S&amp;ystem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mounting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the probabilities lack of 1 is the share of vehicles without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing sensor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sees through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1, such as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent profile draws a driver and a vehicle, and a vehicle draws its components. Select an entity to give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileOperations</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting %1 takes it away from:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a component</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitted with</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept, with plain values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other things depend on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoadCommands</name>
    <message>
        <source>Join Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the Grade Even</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Lane on Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Lane on Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taper at Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taper at End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-Turn Pocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-Turn Pocket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Traffic Lights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Priority Signs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rebuild Junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoadForm</name>
    <message>
        <source>Speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is part of junction %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The road&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marking on its outer border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North-east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North-west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 arm, road %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoadOperations</name>
    <message>
        <source>These things could not follow the roads. Undo brings all back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select roads or junctions to copy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RobotForm</name>
    <message>
        <source>Beams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops within</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steering lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Response delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheelbase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a new profile)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change to: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulerMarks</name>
    <message>
        <source>%1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first difference from %1, at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Collides with %1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near miss with %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brakes hard, at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTC %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>post-encroachment time %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 comes in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All red at junction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold phase %1 at junction %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScenarioRows</name>
    <message>
        <source>Parameters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitors %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal controllers %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 on road %2, lane %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a place by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (after %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{conditionEdge} after {delay}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; or when %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingRows</name>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise: they add up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw from a Distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SlotOptions</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as well</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StudyFiles</name>
    <message>
        <source>Run on Slurm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project, this folder and Twinlane must have the same paths on every node. The job goes on if you close the window, and giving the same folder again takes it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the results to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results were not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as an OpenSCENARIO distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSCENARIO distribution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Arms, seeds and criteria are no part of that format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distribution was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StudyForm</name>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Arm to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run passes if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Criterion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing left to vary. A value&apos;s menu in the inspector makes it a parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a; b; c</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a: weight; …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a..b: weight; …</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variance</source>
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
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed of the draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ego</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>equals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is at most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End, in s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact speed, in m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least TTC, in s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deceleration, in m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weighted list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 fail: %3% (%4% to %5%)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SurveyColumns</name>
    <message>
        <source>pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blunder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, weak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The surveyed height minus the map&apos;s surface there, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From where the map shows the point to where it was surveyed, in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would be left of that if the fit were applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for a fit without this point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst tape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest error among its distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taped place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from its coordinates the distances put it, with the 95% uncertainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>landmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the id of a surveyed point, it is where the map shows that point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From its point</source>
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
    <message>
        <source>Taped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SurveyFiles</name>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate System of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points, marks or distances to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no survey data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pasted rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthophoto with a world file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orthophoto cannot be placed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point clouds (*.xyz *.ply *.las *.txt *.pts *.csv);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point cloud cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1-alignment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report with a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report was not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SurveyForms</name>
    <message>
        <source>Survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surveyed point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tape held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tape precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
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
    <message>
        <source>Taped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SurveyMarks</name>
    <message>
        <source>taped %1 · map %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blunder %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 height %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SystemForm</name>
    <message>
        <source>Ranks: the highest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset, in ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Signal flow tab, click a component or a connection to edit it, and drag from an output to an input to connect them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>never starts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>lane %1 · s %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1 m · y %2 m</source>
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
        <source>The XML source has the inputs, each with its time after the beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lights begin to change 3 s after it begins. Phase 0 is all red.</source>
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
        <source>Parked, in %</source>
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
        <source>Shares are in per cent if those of a group add up to 100, and otherwise in proportion.</source>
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
        <source>The signals follow an inferred plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase %1</source>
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
    <message>
        <source>%1: %2</source>
        <comment>a time and what happens</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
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
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 per hour from road %2 to road %3</source>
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
        <source>Waiting for a lock</source>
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
        <source>Invalidated by a blockage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated by an intervention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated: %1 is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated: %1 has crashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated: %1 brakes or merges ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalidated: %1 holds a lock longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans again: %1 released a lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another</source>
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
</context>
<context>
    <name>TriggerHandles</name>
    <message>
        <source>Triggers at %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a trigger&apos;s distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trigger&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a trigger&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires with %1 here, at %2</source>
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
        <source>A .twinlane, .xosc or .xodr file, or a .tlrec recording.</source>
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
        <source>Put the playhead at T seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select this entity, ambient agent, story element or road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in this workspace: roads, scenario, profiles or twin.</source>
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
        <source>--workspace wants roads, scenario, profiles or twin, not &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--viewport-only needs --screenshot and a file</source>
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
    <message>
        <source>%1 in %2</source>
        <comment>an agent in another run</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WayHandles</name>
    <message>
        <source>No way leads here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a trajectory&apos;s time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a waypoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a trajectory&apos;s point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is here when %1 arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where %1 arrives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a meeting&apos;s place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WeatherForm</name>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It shortens the sensors&apos; range and lowers the grip. To change it later in the run, right-click the Scenario track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by the weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhyAgents</name>
    <message>
        <source>%1 stops for a signal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the signal at junction %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will not get through %2 on this green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops for %2, which never turns green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops for %2, which turns green at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is heading for %2, which turns green at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must change lanes, and waits for a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brakes for something in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the closure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for a gap in the next lane, to get round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is held up by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ends at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>driven by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands, with nothing in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing in its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands behind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stops for a stop sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for a lock that %2 holds on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for a gap: %2 has the right of way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room behind %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room beyond it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is parking, or parked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between them: %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So they wait for each other in a ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At their speeds, %1 and %2 would collide in %3&#xa0;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 cross the same spot %3&#xa0;s apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap %1 m, headway %2, TTC %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are not both in the scene.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhyComponents</name>
    <message>
        <source>Its sensors report nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that it sees would be hit within %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, below %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, not below %3 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It sees a free road, and aims at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It follows %1 at %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle is in no lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs %1, and the speed is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The indicator is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vehicle drifts %1 m from the lane&apos;s centre, and it allows %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off: its profile or a command of the scenario has to switch it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off, by a command of the scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is armed, not acting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is acting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is acting, but another has control.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command of the scenario keeps it from acting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in sight, but the report takes %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in sight, but the sensor has failed this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is hidden behind %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1% of it is in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1 m away, and the range is %2 m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1° to the left, and the cone ends at %2°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is %1° to the right, and the cone ends at %2°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on another level, or the scenario hides it from sensors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 detects %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not detect %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WhyTriggers</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a condition&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be simulated, so it is never met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is never anything to measure: an entity is absent, is not ahead or closing in, or has no road to the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never true. It comes closest at %1, with %2 against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never true. See %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is true already at %1, when it is first looked at, so its rising edge never comes. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is true from %1 on and stays so, so its falling edge never comes. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Met at %1, but its delay of %2 is not over in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1 against %2: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now %1 against %2: false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop trigger has not fired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop trigger ends the run at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts %2 times, first at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never looked at, since %2 never starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is due at %2, but is skipped, since another event of its maneuver is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not started when it is stopped at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 never starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not started so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each is met at some time, but never all in the same step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot the conditions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 cm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Robot</source>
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
        <source>speed profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lateral distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synchronize</source>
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
    <message>
        <source>visibility</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trailer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>signal phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorkspaceBar</name>
    <message>
        <source>Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bag.cut</name>
    <message>
        <source>the bag is unfinished or damaged after byte %1; the whole messages up to there are used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bag.large-chunk</name>
    <message>
        <source>a chunk of the bag is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bag.no-topic</name>
    <message>
        <source>the bag has no %1 message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bag.ruined</name>
    <message>
        <source>the bag is unfinished or damaged after byte %2, and has no %1 message up to there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bag.version</name>
    <message>
        <source>this is not a ROS 1 bag of format 2.0</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.kind</name>
    <message>
        <source>this topic already carries %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.log</name>
    <message>
        <source>this log cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.lost</name>
    <message>
        <source>the server has gone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.malformed</name>
    <message>
        <source>this is not Twinlane&apos;s protocol: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.name</name>
    <message>
        <source>each part of a ROS name is a letter, and then letters, digits or _</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.no-twin</name>
    <message>
        <source>the robot&apos;s side needs a live twin, and this server runs in lock-step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.no-welcome</name>
    <message>
        <source>no Twinlane server answers here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.pace</name>
    <message>
        <source>a live twin keeps real time, so a bridge cannot set its pace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.refused</name>
    <message>
        <source>the server refuses: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.relay</name>
    <message>
        <source>a relay is KIND:TOPIC, and the kind is twist, odom, scan, fix or clock</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.relay-loop</name>
    <message>
        <source>this relayed topic would go round in a circle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.relay-refused</name>
    <message>
        <source>this relayed topic cannot be published here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.same-namespace</name>
    <message>
        <source>&apos;%1&apos; needs a namespace that no other robot has</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.too-large</name>
    <message>
        <source>the server sent a line of over 64 MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.unknown-robot</name>
    <message>
        <source>this side has no robot &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>bridge.which-robot</name>
    <message>
        <source>say whose namespace this is, as ROBOT=%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.backwards</name>
    <message>
        <source>the time goes back to %1; a log holds one run, with the earliest row first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.brakes</name>
    <message>
        <source>a stop does not tell brakes from rolling resistance, so mainly the brakes are fitted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.control-period</name>
    <message>
        <source>a command waits for the twin&apos;s control period, so a single stop may be %1% longer or shorter; a shorter period narrows that</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.grip</name>
    <message>
        <source>the project&apos;s road friction of %1 limits the twin&apos;s acceleration, so the torque holds for that weather</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.header</name>
    <message>
        <source>no header row names the columns time, command and speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.memory</name>
    <message>
        <source>there is not enough memory for this log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.never-moves</name>
    <message>
        <source>the robot never moves, so there is nothing to fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.never-starts</name>
    <message>
        <source>the robot never speeds up, so the torque is only made to hold its speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.never-stops</name>
    <message>
        <source>the robot never comes to a stop on a command of zero, so rolling resistance and brakes stay as they are</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.never-told</name>
    <message>
        <source>the robot moves, but no command of that time tells it to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.no-channel</name>
    <message>
        <source>&apos;%1&apos; is not among the log&apos;s %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.no-fit</name>
    <message>
        <source>even the best twin is %1 m/s off; check that the commands are this robot&apos;s, in the speeds&apos; unit and direction, and the project&apos;s weather</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.no-ghost</name>
    <message>
        <source>no real robot ran beside &apos;%1&apos; in this run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.no-robots</name>
    <message>
        <source>the project has no robot to calibrate</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.no-rows</name>
    <message>
        <source>the table needs both commands and speeds below its header</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.ros2-bag</name>
    <message>
        <source>a ROS 2 bag cannot be read; export its topics as one CSV file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.same-column</name>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.shortened</name>
    <message>
        <source>only the first %1 minutes of driving are used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.sparse</name>
    <message>
        <source>it takes over ten speeds, at least two a second; in a table, give any other unit than seconds, as in &apos;time (ms)&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.steady</name>
    <message>
        <source>the robot neither starts nor stops, so there is nothing to fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.stops-differ</name>
    <message>
        <source>one of the stops is still %1% off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.too-fast</name>
    <message>
        <source>%1 m/s is no robot&apos;s speed; in a table, give the unit in the header, as in &apos;speed (mm/s)&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.too-long</name>
    <message>
        <source>the log has more than %1 commands and speeds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.unit</name>
    <message>
        <source>the unit of column &apos;%1&apos; is not known; use seconds, metres and m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.unknown-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos; with a drive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.which-command</name>
    <message>
        <source>the log has several commands; choose one of %1 with --command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>calibration.which-speed</name>
    <message>
        <source>the log has several speeds; choose one of %1 with --speed</source>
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
    <name>check.against-traffic</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3 against the traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.border-overlap</name>
    <message>
        <source>the border of lane %2 of road %1 lies %3 m inside its inner neighbour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.connection-no-lane</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3, and one of them is not there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.contact-point</name>
    <message>
        <source>in junction %1, road %2 is connected to the wrong end of road %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.curve-length</name>
    <message>
        <source>a curve of road %1 is %2 m long, but its length is given as %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.dead-end</name>
    <message>
        <source>lane %2 of road %1 leads nowhere</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.foreign-connector</name>
    <message>
        <source>junction %1 has road %3 as a connecting road, but that does not name the junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.gap</name>
    <message>
        <source>the reference line of road %1 has a gap of %2 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.incoming-connector</name>
    <message>
        <source>junction %1 has road %2 as an incoming road, though that is part of a junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.junction-needed</name>
    <message>
        <source>roads %1 and %3 both lead into one end of road %2, which takes a junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.kink</name>
    <message>
        <source>the reference line of road %1 has a kink of %2 degrees</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.lane-gap</name>
    <message>
        <source>lane %2 of road %1 misses lane %6 of road %7 by %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.lane-ids</name>
    <message>
        <source>road %1 has a lane %2, but no lane %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.lane-link-not-returned</name>
    <message>
        <source>lane %2 of road %1 links to lane %3, which does not link back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.lane-step</name>
    <message>
        <source>there is a step of %3 m between lane %2 of road %1 and lane %6 of road %7</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-at-zero-width</name>
    <message>
        <source>lane %2 of road %1 is linked where it has no width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-gap</name>
    <message>
        <source>roads %1 and %2 are linked, but their ends are %3 m apart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-kink</name>
    <message>
        <source>roads %1 and %2 meet with a kink of %3 degrees</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-not-returned</name>
    <message>
        <source>road %1 links to road %2, which does not link back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-to-no-lane</name>
    <message>
        <source>lane %2 of road %1 links to a lane %3 that is not there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.link-to-zero-width</name>
    <message>
        <source>lane %2 of road %1 links to lane %3 where that has no width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.narrow</name>
    <message>
        <source>driving lane %2 of road %1 is only %3 m wide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.negative-width</name>
    <message>
        <source>the width of lane %2 of road %1 falls to %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.no-width</name>
    <message>
        <source>lane %2 of road %1 has neither a width nor a border</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.order</name>
    <message>
        <source>the &lt;%2&gt; records of road %1 are not in the order of their s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.overtaken</name>
    <message>
        <source>the link that this concerns is gone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.record-s</name>
    <message>
        <source>a record of road %1 begins at s = %2, but the one before ends at %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.stray-connection</name>
    <message>
        <source>junction %1 connects road %2 to road %3, which does not link to it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.unlinked</name>
    <message>
        <source>roads %1 and %2 meet, but are not linked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.unreachable</name>
    <message>
        <source>lane %2 of road %1 cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>check.wrong-end</name>
    <message>
        <source>road %1 links to the far end of road %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.cut</name>
    <message>
        <source>the file ends before all the points that its header announces</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.empty</name>
    <message>
        <source>there are no points; XYZ text, PLY and LAS can be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.laz</name>
    <message>
        <source>this is compressed LAZ; convert it to LAS first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.many</name>
    <message>
        <source>a point cloud may have up to %1 points; thin it out first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.ply-row</name>
    <message>
        <source>the vertex lacks some of its %1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.ply-type</name>
    <message>
        <source>a vertex property of the type &apos;%1&apos; cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.ply-vertices</name>
    <message>
        <source>the PLY file does not begin with vertices that have x, y and z</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>cloud.row</name>
    <message>
        <source>the row does not begin with three numbers</source>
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
    <name>edit.catalog-exists</name>
    <message>
        <source>there is a file &apos;%1&apos; already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.catalog-folder</name>
    <message>
        <source>the scenario keeps such catalogs in the folder &apos;%1&apos;</source>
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
    <name>edit.date</name>
    <message>
        <source>write the date and time like 2025-06-21T12:00:00</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the date must look like 2025-12-21</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.encoding</name>
    <message>
        <source>a file keeps the encoding that it came in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.expression</name>
    <message>
        <source>OpenSCENARIO 1.%1 allows no expression here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.legacy-scenario</name>
    <message>
        <source>a scenario older than OpenSCENARIO 1.0 is edited in the inspector or the source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.master-stands</name>
    <message>
        <source>%1 does not move, so give it a speed first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.name</name>
    <message>
        <source>a name cannot be empty, begin with &apos;$&apos; or hold &apos;::&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.name-taken</name>
    <message>
        <source>something else is called &apos;%1&apos; already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.namespace</name>
    <message>
        <source>a namespace can be changed only in the source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.newer-word</name>
    <message>
        <source>&apos;%1&apos; needs OpenSCENARIO 1.%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-approach</name>
    <message>
        <source>a turn pocket is for traffic that can turn that way at a junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-earlier</name>
    <message>
        <source>&apos;%1&apos; starts as soon as its condition is met, so change that to start it earlier</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-entry</name>
    <message>
        <source>no catalog of this scenario has an entry that fits here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-parameter</name>
    <message>
        <source>the entry has no further parameter to assign</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-road-file</name>
    <message>
        <source>the project has no road file; start a new map to draw roads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-way</name>
    <message>
        <source>no way leads to this lane in its direction of travel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.no-wheel</name>
    <message>
        <source>nobody is at the wheel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.not-ahead</name>
    <message>
        <source>this place is not ahead of %1 on its way</source>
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
    <name>edit.nothing-to-name</name>
    <message>
        <source>the scenario has nothing yet that its &apos;%1&apos; could name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.only-catalog</name>
    <message>
        <source>a catalog is open; open or start a scenario to do this</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.other-version</name>
    <message>
        <source>line %1 does not fit OpenSCENARIO 1.%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.parameter-name</name>
    <message>
        <source>a parameter&apos;s name is made of the letters A to Z, digits and &apos;_&apos;, and does not begin with a digit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.route-start</name>
    <message>
        <source>%1 does not start on a lane, so it cannot have a route</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.stale-run</name>
    <message>
        <source>the latest change is still being simulated</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.time-of-day</name>
    <message>
        <source>the time of day must look like 18:30</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.too-heavy</name>
    <message>
        <source>OpenSCENARIO 1.0 cannot state more than 25 mm/h</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>edit.version</name>
    <message>
        <source>Twinlane writes OpenSCENARIO 1.0 to 1.3</source>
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
    <name>extract.not-two</name>
    <message>
        <source>only what happens between two agents can be extracted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>extract.own-file</name>
    <message>
        <source>this file is part of the open project; choose another name</source>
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
    <name>file.cancelled</name>
    <message>
        <source>it was cancelled</source>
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
    <name>follow.lost</name>
    <message>
        <source>&lt;%1&gt; has lost its place on the roads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>follow.parameter</name>
    <message>
        <source>&lt;%1&gt; depends on parameters, and could not follow its road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>follow.plan</name>
    <message>
        <source>&lt;%1&gt; was for other arms than its junction has now, and was removed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.absent</name>
    <message>
        <source>the intervention does nothing, since &apos;%1&apos; is not there then</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.no-room</name>
    <message>
        <source>&apos;%1&apos; is not added, since there is no room for it within %2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.no-traffic</name>
    <message>
        <source>the hold does nothing, since the signals work only with traffic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.no-wheel</name>
    <message>
        <source>&apos;%1&apos; is on foot, and has no wheel to take</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.same-number</name>
    <message>
        <source>another added agent has the number %1 already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.speed</name>
    <message>
        <source>give a speed from 0 to 250 km/h, such as 30 or 8 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>intervention.unknown-agent</name>
    <message>
        <source>&apos;%1&apos; is neither an entity, nor an agent&apos;s name like car#12</source>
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
    <name>legacy.unknown-road</name>
    <message>
        <source>the map has no road &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>net.address</name>
    <message>
        <source>this is no usable address: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>net.connect</name>
    <message>
        <source>cannot connect: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>net.listen</name>
    <message>
        <source>cannot listen here: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.buildings</name>
    <message>
        <source>buildings that are underground, far from any road or not whole in the extract were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.clipped</name>
    <message>
        <source>roads that reach beyond the extract end at their last node in it: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.many-buildings</name>
    <message>
        <source>the extract has more than %1 buildings; cut out a smaller area</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.many-roads</name>
    <message>
        <source>the extract has more than %1 roads and paths; cut out a smaller area</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.no-roads</name>
    <message>
        <source>the extract has no public road for cars</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.other-ways</name>
    <message>
        <source>ways of the kind &apos;%1&apos; are not public roads for cars, and were left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.railways</name>
    <message>
        <source>railway lines and platforms were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.restrictions</name>
    <message>
        <source>turn restrictions were left out, so their turns are allowed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>osm.wide</name>
    <message>
        <source>the extract is more than %1 km across; cut out a smaller area</source>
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
    <name>parameter.cycle</name>
    <message>
        <source>the parameter %1 depends on itself: %1 → %2</source>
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
    <name>paste.along</name>
    <message>
        <source>&apos;%1&apos; came along</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.entry</name>
    <message>
        <source>the catalog entry &apos;%1&apos; was written out in full</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.expression</name>
    <message>
        <source>OpenSCENARIO 1.0 has no expressions, so their values were written</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.left-out</name>
    <message>
        <source>%1 was left out of &lt;%2&gt;, since OpenSCENARIO 1.%3 lacks it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.missing</name>
    <message>
        <source>there is no &apos;%1&apos; here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.nowhere</name>
    <message>
        <source>there is no place for &lt;%1&gt; here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.respelled</name>
    <message>
        <source>&apos;%1&apos; became &apos;%2&apos; for OpenSCENARIO 1.%3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.road</name>
    <message>
        <source>there is no road &apos;%1&apos; here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>paste.version</name>
    <message>
        <source>OpenSCENARIO 1.%3 has no %1 in &lt;%2&gt;</source>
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
    <name>photo.no-world-file</name>
    <message>
        <source>the image needs a world file beside it, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>photo.unreadable</name>
    <message>
        <source>the orthophoto is missing, not an image, or larger than 64 million pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>photo.world-file</name>
    <message>
        <source>a world file has six numbers, one to a line, and gives its pixels a size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>photo.world-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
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
    <name>position.no-georeference</name>
    <message>
        <source>the road has no geoReference that can place this latitude and longitude</source>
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
    <name>profile.bad-name</name>
    <message>
        <source>a name cannot be empty, begin with $, or begin or end with a space</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.bad-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is &apos;%2&apos;, which is not a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.blind</name>
    <message>
        <source>%1 is linked to no sensor, so it sees nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.duplicate</name>
    <message>
        <source>a second %1 profile is named &apos;%2&apos;, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.duplicate-sensor</name>
    <message>
        <source>a second sensor has the id %1, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.in-use</name>
    <message>
        <source>&apos;%1&apos; is defined by this profile; give it another one first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.incomplete</name>
    <message>
        <source>the agent profile &apos;%1&apos; needs a driver and a vehicle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.name-taken</name>
    <message>
        <source>another profile of this type is named &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.negative-mean</name>
    <message>
        <source>such a distribution has only positive values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.negative-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is %2, which is negative</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.negative-spread</name>
    <message>
        <source>the %1 of %2 is negative</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.no-driver-type</name>
    <message>
        <source>the driver profile has no Type</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.no-follower</name>
    <message>
        <source>&apos;%1&apos; ignores lane changes and trajectories, since its vehicle has no trajectory follower</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.no-number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.no-sensor</name>
    <message>
        <source>the link is to sensor %1, which the vehicle does not have</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.no-system</name>
    <message>
        <source>%1 has no system with the id &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.not-normal</name>
    <message>
        <source>the probabilities in %1 add up to %2, and count in proportion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.reversed-bounds</name>
    <message>
        <source>the bounds of %1 are reversed: its least value is above its greatest</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.reversed-scatter</name>
    <message>
        <source>the bounds are reversed: lowerBound is %1 and upperBound is %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.too-deep</name>
    <message>
        <source>lists and references nest beyond the limit of %1 levels or %2 values; a profile may refer to itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.too-many-sensors</name>
    <message>
        <source>the vehicle has more sensors than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.trajectory-order</name>
    <message>
        <source>the point&apos;s time is not after the one before, so it is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.trajectory-short</name>
    <message>
        <source>the trajectory has fewer than two points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.unknown</name>
    <message>
        <source>there is no %1 profile named &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to give a profile to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.unknown-model</name>
    <message>
        <source>the scenario&apos;s catalogs have no vehicle model &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.unknown-module</name>
    <message>
        <source>the blueprint has no component &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>profile.zero-sum</name>
    <message>
        <source>the probabilities in %1 add up to zero, so nothing can be drawn</source>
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
        <source>the root element is &lt;%1&gt;, so this is not a road, a scenario, an openPASS configuration or catalog, or a Twinlane project</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>project.legacy-incomplete</name>
    <message>
        <source>the scenario needs a &lt;Storyboard&gt;, and a &lt;Logics&gt; that names its road</source>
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
    <name>project.no-experiment</name>
    <message>
        <source>an openPASS configuration must name a &lt;ProfilesCatalog&gt; and an &lt;OpenScenarioFile&gt;</source>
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
    <name>protocol.clock</name>
    <message>
        <source>a live twin keeps real time by itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.field</name>
    <message>
        <source>&apos;%1&apos; must be %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.full</name>
    <message>
        <source>the server has %1 clients already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.hello</name>
    <message>
        <source>the first request, and only that, must be &apos;hello&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.malformed</name>
    <message>
        <source>the line is no JSON object: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.priorities</name>
    <message>
        <source>&apos;%1&apos; needs a lower number than &apos;%2&apos;, which would otherwise lag a step behind</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.role</name>
    <message>
        <source>this client&apos;s role does not allow &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.sample-time</name>
    <message>
        <source>the sample time must be a multiple of the step, %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.silent</name>
    <message>
        <source>the client has been silent for %1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.slow</name>
    <message>
        <source>the client has left 16 MB unread</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.taken</name>
    <message>
        <source>&apos;%1&apos; owns the clock already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.token</name>
    <message>
        <source>the token is missing or wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.too-large</name>
    <message>
        <source>a line may have 1 MB, and nest 16 deep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.twin</name>
    <message>
        <source>a live twin does not allow &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.unknown-agent</name>
    <message>
        <source>there is no agent &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.unknown-type</name>
    <message>
        <source>this server knows no request &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>protocol.version</name>
    <message>
        <source>the client speaks version %1, and this Twinlane up to %2</source>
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
    <name>recording.hole</name>
    <message>
        <source>the recording is damaged, so the traffic from %1 to %2 s is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.lacks-file</name>
    <message>
        <source>the recording does not hold this file</source>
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
    <name>recording.mismatch</name>
    <message>
        <source>the run does not match the files that are stored with it; twinlane-cli replay can still read it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.misnamed</name>
    <message>
        <source>the recording is whole, but cannot be renamed to %1: %2</source>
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
    <name>recording.other-components</name>
    <message>
        <source>the recorded components or conditions do not all match the recording&apos;s files, so some are not shown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.other-streets</name>
    <message>
        <source>this Twinlane surveys the streets in another way, so the recording shows no locks or signals</source>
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
    <name>recording.stopped</name>
    <message>
        <source>the recording stops here, and is whole up to %1 s: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>recording.unfinished</name>
    <message>
        <source>the run is still being simulated; try again when it has ended</source>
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
    <name>roadwork.cannot-join</name>
    <message>
        <source>roads %1 and %2 cannot be one: they close a ring, or keep to different sides</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.center-lane</name>
    <message>
        <source>the centre line has only its marking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.connector</name>
    <message>
        <source>road %1 is part of a junction, whose lanes follow from its arms and turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.connector-height</name>
    <message>
        <source>the ends of a junction&apos;s road follow its arms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.connector-shape</name>
    <message>
        <source>road %1 is part of a junction, whose shape follows from its arms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.connector-split</name>
    <message>
        <source>road %1 is part of a junction, and cannot be split</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.direct</name>
    <message>
        <source>the roads of this junction meet directly; rebuild it to give it turns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.few-corners</name>
    <message>
        <source>this needs two points or more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.item-lost</name>
    <message>
        <source>%1 (%2) of road %3 has lost its place, and was removed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.last-lane</name>
    <message>
        <source>this is the road&apos;s last lane; delete the road instead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.last-turn</name>
    <message>
        <source>this is the junction&apos;s last turn; delete the junction instead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.low-bridge</name>
    <message>
        <source>it passes road %1 at a height of %2 m; a bridge needs %3 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-approach</name>
    <message>
        <source>road %1 has no lane for cars towards this end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-ends</name>
    <message>
        <source>roads can be joined only where they meet end to end, or both have a free end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; before roads can be added</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-item</name>
    <message>
        <source>road %1 has no sign or object %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane</name>
    <message>
        <source>road %1 has no lane %2 there</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane-beyond</name>
    <message>
        <source>there is no lane for it to go on in; add one to the next stretch instead</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-points</name>
    <message>
        <source>a road needs two points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-road-near</name>
    <message>
        <source>signs and objects belong to a road, and there is none within 300 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-room-to-turn</name>
    <message>
        <source>there is no room to turn between these lanes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.no-turn</name>
    <message>
        <source>a turn leads from a lane that enters the junction to one that leaves it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.overlap</name>
    <message>
        <source>it overlaps road %1 without crossing it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.overlaps-itself</name>
    <message>
        <source>the road overlaps itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.shallow</name>
    <message>
        <source>the roads meet at too shallow an angle, and overlap for too long</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.shaped</name>
    <message>
        <source>road %1 has a lateral shape, so it cannot be turned round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.short</name>
    <message>
        <source>the road is too short; it needs %1 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.short-for-pocket</name>
    <message>
        <source>road %1 is too short for a turn pocket</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.single-side</name>
    <message>
        <source>road %1 has lane sections for a single side, which can be edited only as XML</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.small-ring</name>
    <message>
        <source>the roundabout is too small for the roads that meet it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.split-at-end</name>
    <message>
        <source>a road cannot be split within a metre of its end</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.steep</name>
    <message>
        <source>the road is too steep here, at %1%; give it more length to climb</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.steep-junction</name>
    <message>
        <source>the junction&apos;s arms are too far apart in height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.tangled</name>
    <message>
        <source>the road meets too many others at once</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.tight</name>
    <message>
        <source>the bend is too tight: its radius is %1 m, and this road needs %2 m</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.tight-joint</name>
    <message>
        <source>the roads meet at too sharp an angle to be joined</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.tiny-ring</name>
    <message>
        <source>a roundabout needs a radius of %1 m or more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.unknown</name>
    <message>
        <source>the map has no usable road or junction %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.within-junction</name>
    <message>
        <source>the road is too short to reach out of its junction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>roadwork.wrong-way-ramp</name>
    <message>
        <source>the ramp would cross oncoming lanes; draw it the way that its traffic goes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>robot.no-drive</name>
    <message>
        <source>a robot needs a &lt;DifferentialDrive&gt; or an &lt;AckermannDrive&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>robot.no-lidar</name>
    <message>
        <source>&lt;%1&gt; does nothing, since the robot has no &lt;Lidar&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>robot.same-name</name>
    <message>
        <source>another profile is named &apos;%1&apos; already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>robot.twice</name>
    <message>
        <source>a robot has only one part like &lt;%1&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>robot.unknown-profile</name>
    <message>
        <source>there is no robot profile &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.dds</name>
    <message>
        <source>DDS refuses this: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.domain</name>
    <message>
        <source>a domain is a whole number from 0 to 232</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.master</name>
    <message>
        <source>no ROS master answers here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.shut-down</name>
    <message>
        <source>ROS has shut this node down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.topic</name>
    <message>
        <source>the master does not take this topic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ros.uri</name>
    <message>
        <source>a master&apos;s address looks like http://HOST:PORT</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>route.off-road</name>
    <message>
        <source>waypoint %1 of the route is not on a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>run.feed-entity</name>
    <message>
        <source>the recording has inputs for &apos;%1&apos;, which is no entity of the scenario</source>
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
    <name>runs.name</name>
    <message>
        <source>a run needs a name that no other has</source>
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
    <name>save.in-the-way</name>
    <message>
        <source>another file of this name is in the way; choose an empty folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.component-command</name>
    <message>
        <source>SetComponentState needs a component, and then Acting, Armed or Disabled</source>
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
    <name>scenario.misplaced</name>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;, and is ignored</source>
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
    <name>scenario.not-an-entity</name>
    <message>
        <source>a &lt;%1&gt; is not a vehicle, a pedestrian or an object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.not-one-entity</name>
    <message>
        <source>&apos;%1&apos; is a selection of %2 entities, but &lt;%3&gt; needs exactly one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>scenario.too-deep</name>
    <message>
        <source>routes, trajectories or trailers are defined within each other beyond the limit of %1 levels; a catalog entry may refer to itself</source>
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
    <name>scenario.too-many-positions</name>
    <message>
        <source>there are more positions than the limit of %1</source>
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
    <name>scenario.unknown-object</name>
    <message>
        <source>the road has no object &apos;%1&apos;</source>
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
    <name>serve.no-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>serve.robotless</name>
    <message>
        <source>the project has no robot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>serve.token</name>
    <message>
        <source>other machines could reach this address, so it needs a token of at least %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>signal.empty-group</name>
    <message>
        <source>the road has no controller &apos;%1&apos;, so this state sets no signal</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>signal.too-many</name>
    <message>
        <source>there are more signal controllers, or phases in one, than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>signal.unknown</name>
    <message>
        <source>the road has no signal &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>signal.unknown-controller</name>
    <message>
        <source>there is no signal controller &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>signal.unknown-phase</name>
    <message>
        <source>the signal controller &apos;%1&apos; has no phase &apos;%2&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>site.wide</name>
    <message>
        <source>it spreads over more than 100 km; are there stray points, or is the coordinate system wrong?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>slurm.failed</name>
    <message>
        <source>it has failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>slurm.missing</name>
    <message>
        <source>%1 runs are missing, from %2 tasks such as number %3; the folder slurm has their logs, and submitting again makes up for them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>slurm.queued</name>
    <message>
        <source>job %1 of this study is still in the queue</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spawn.no-lane</name>
    <message>
        <source>the map has no driving lane here, so nobody is spawned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spawn.no-road</name>
    <message>
        <source>the map has no road &apos;%1&apos; to spawn on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spawn.too-many</name>
    <message>
        <source>spawning stops at the limit of %1 agents at a time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>spawn.unknown-library</name>
    <message>
        <source>Twinlane has no spawner library &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>store.no-room</name>
    <message>
        <source>the run ends early, since it fits neither in memory nor in this folder: %1</source>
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
    <name>story.act-never-started</name>
    <message>
        <source>the act &apos;%1&apos; never started in this run of %2 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.already-present</name>
    <message>
        <source>&apos;%1&apos; cannot be added, since it is there already</source>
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
    <name>story.hurried</name>
    <message>
        <source>&apos;%1&apos; arrives in time only by speeding up faster than its limit of %2 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.never-fired</name>
    <message>
        <source>the event &apos;%1&apos; never fired in this run of %2 s</source>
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
        <source>the route does not connect: no way leads to waypoint %1 with the traffic</source>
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
    <name>story.overlap</name>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; overlap at the start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.own-distance</name>
    <message>
        <source>an entity cannot keep a distance to itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.position-off-road</name>
    <message>
        <source>the position is off the road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.reference-deleted</name>
    <message>
        <source>the speed is relative to an entity that is deleted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.starts-off-road</name>
    <message>
        <source>&apos;%1&apos; starts off the road</source>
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
    <name>story.trailer-deleted</name>
    <message>
        <source>&apos;%1&apos; cannot be towed, since it is deleted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>story.trailer-ring</name>
    <message>
        <source>a vehicle cannot tow itself, or what tows it</source>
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
    <name>story.variable-overflow</name>
    <message>
        <source>%1 has grown beyond any number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>structure.foreign</name>
    <message>
        <source>&lt;%1&gt; cannot have %2 in this version</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>structure.missing</name>
    <message>
        <source>&lt;%1&gt; needs at least %2 of &lt;%3&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.broken</name>
    <message>
        <source>the study has broken off: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.busy</name>
    <message>
        <source>another process is running this study</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.changed</name>
    <message>
        <source>%1 has changed since these results were begun; choose another folder, or delete this one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.damaged</name>
    <message>
        <source>this does not describe a study&apos;s results; choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.distribution</name>
    <message>
        <source>&lt;%1&gt; is no distribution that Twinlane knows</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.draws</name>
    <message>
        <source>numberOfTestRuns is &apos;%1&apos;, but must be a whole number from 1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.empty-range</name>
    <message>
        <source>the range of &apos;%1&apos; is empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.mean</name>
    <message>
        <source>the expected value of &apos;%1&apos; must be above zero</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.memory</name>
    <message>
        <source>the run takes more than 2 GB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.mixed</name>
    <message>
        <source>an OpenSCENARIO distribution must either sweep or draw, and cannot do both</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.newer</name>
    <message>
        <source>the results are from a newer Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.no-boundary</name>
    <message>
        <source>no pass lies next to a failure along &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.no-distribution</name>
    <message>
        <source>&apos;%1&apos; holds no &lt;ParameterValueDistribution&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.no-values</name>
    <message>
        <source>the distribution of &apos;%1&apos; has no values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.not-of-scenario</name>
    <message>
        <source>OpenSCENARIO can vary only the scenario&apos;s own parameters, and &apos;%1&apos; is none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.not-varied</name>
    <message>
        <source>the study does not vary &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be a number within ±1e12</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.part</name>
    <message>
        <source>--part counts from 0, and must be below --parts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.step</name>
    <message>
        <source>the step of &apos;%1&apos; must be above zero</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.too-many</name>
    <message>
        <source>a study has at most 10¹⁵ runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.twice</name>
    <message>
        <source>&apos;%1&apos; is varied twice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.typed-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to measure</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.unknown-measure</name>
    <message>
        <source>&apos;%1&apos; is neither a measure nor a variable of the scenario</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.unknown-parameter</name>
    <message>
        <source>the project has no parameter or setting &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.variance</name>
    <message>
        <source>the variance of &apos;%1&apos; is negative</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.weights</name>
    <message>
        <source>the weights of &apos;%1&apos; must not be negative, nor all zero</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>study.write</name>
    <message>
        <source>results cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.huge</name>
    <message>
        <source>column %1 holds %2, which is too large</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.id-taken</name>
    <message>
        <source>the id %1 is taken</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.json</name>
    <message>
        <source>this is not well-formed JSON</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.json-deep</name>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.json-number</name>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.large</name>
    <message>
        <source>a table may have up to %1 MB</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.long</name>
    <message>
        <source>a table may have up to %1 rows; bring more in as a point cloud</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-coordinates</name>
    <message>
        <source>two columns of coordinates are needed, such as easting and northing, longitude and latitude, or x and y</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-distances</name>
    <message>
        <source>the columns from, to and distance are needed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-features</name>
    <message>
        <source>the GeoJSON has no point features</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; to hold its georeference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-heights</name>
    <message>
        <source>no column is named as a height, and column %1 was not taken for one</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-id</name>
    <message>
        <source>column %1 is empty, but needs an id</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-rows</name>
    <message>
        <source>there are no rows with coordinates or distances</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.no-system</name>
    <message>
        <source>choose the coordinate system that the points are in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.north-first</name>
    <message>
        <source>the header does not say which axis points east; column %1 is read as the northing or latitude, since only that lands on the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.not-data</name>
    <message>
        <source>the row &apos;%1&apos; holds no data, and was passed over</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.not-positive</name>
    <message>
        <source>the distance %1 is not positive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.offset</name>
    <message>
        <source>the height offset must be a length of up to 10 km</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.other-feature</name>
    <message>
        <source>a feature that is neither a point nor has a distance was passed over</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.typed-length</name>
    <message>
        <source>type a positive length, such as 12.34 or 1234 cm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>survey.wide</name>
    <message>
        <source>the row has more than %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.bad-id</name>
    <message>
        <source>the id &apos;%1&apos; is empty, has spaces at its ends, or is another component&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.duplicate</name>
    <message>
        <source>a second component has the id &apos;%1&apos;, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.empty</name>
    <message>
        <source>the blueprint has no &lt;system&gt;</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.left-out</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;, so &apos;%2&apos; is left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.mistyped</name>
    <message>
        <source>&apos;%1&apos; sends a signal of the type %2, but input %3 of &apos;%4&apos; takes %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.no-input</name>
    <message>
        <source>&apos;%1&apos; has no input %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.no-output</name>
    <message>
        <source>&apos;%1&apos; has no output %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.too-large</name>
    <message>
        <source>the system is beyond the limit of %1 components and %2 connections</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.unknown-component</name>
    <message>
        <source>the connection names &apos;%1&apos;, which is no component of the system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>system.unknown-library</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;</source>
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
    <name>traffic.idle-hold</name>
    <message>
        <source>junction &apos;%1&apos; has no signal plan with a phase %2, so nothing is held</source>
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
    <name>traffic.order-too-large</name>
    <message>
        <source>only %1 of the traffic action&apos;s %2 agents fit at first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>traffic.order-without-lanes</name>
    <message>
        <source>the traffic action covers no lane on which anybody could start</source>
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
        <source>junction &apos;%1&apos; has no signalled arm at that end of road &apos;%2&apos;</source>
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
    <name>traffic.unused-light</name>
    <message>
        <source>traffic does not obey light &apos;%1&apos; of road &apos;%2&apos;, which is just past a junction or at the map&apos;s edge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trajectory.knots</name>
    <message>
        <source>a NURBS of order %1 needs at least as many control points, and with %2 of them %3 ascending knots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trajectory.untimed</name>
    <message>
        <source>the trajectory&apos;s times are missing or out of order, so it is followed at the entity&apos;s speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>trajectory.vertices</name>
    <message>
        <source>a trajectory needs at least two points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.absent</name>
    <message>
        <source>this server runs no twin of a real robot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.assumed-projection</name>
    <message>
        <source>the map&apos;s geoReference gives only an origin, so transverse Mercator is assumed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.collinear</name>
    <message>
        <source>the marked points, from %1 on, are collinear, so the fit says little about the map away from their line; mark one off it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.duplicate-id</name>
    <message>
        <source>duplicate id: %1 is used on line %2 already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.far</name>
    <message>
        <source>%1 is %2 km away, too far from the map; is %3 the wrong coordinate system, or a digit wrong?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.far-mark</name>
    <message>
        <source>the mark %1 is %2 km away, too far from the map; marks are given in the map&apos;s own x and y, not in a survey&apos;s coordinate system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.heights-unnamed</name>
    <message>
        <source>heights are given as %1, but the map names no height system, so no geoid grid was applied and they are compared unchanged; if the two differ, give a height offset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.mirrored</name>
    <message>
        <source>the marks, from %1 on, are a mirror image of their points, so their x and y look swapped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.no-geoid</name>
    <message>
        <source>the geoid grid for %1 is not installed, so heights were not converted from %2 to the map&apos;s %3; install it, or give a known height offset</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.no-georeference</name>
    <message>
        <source>the map has no usable geoReference, so surveyed coordinates cannot be placed in it; give it one from the points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.no-points</name>
    <message>
        <source>a georeference needs a surveyed point in a known coordinate system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.no-scale</name>
    <message>
        <source>a scale can be stored only in a geoReference, for points in a named coordinate system; use a rigid fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.not-ready</name>
    <message>
        <source>the link cannot be armed, since &apos;%1&apos; has not answered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.out-of-range</name>
    <message>
        <source>%1 is far from the map, outside the range of %2; is that the wrong coordinate system?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.same-ends</name>
    <message>
        <source>the distance runs from %1 to itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.same-topics</name>
    <message>
        <source>both sides use %1, so commands would pass by the emergency stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.swapped</name>
    <message>
        <source>the axes of %1 look swapped: it is far from the map, but with east and north exchanged it lies on it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.taken</name>
    <message>
        <source>another bridge serves the real robot already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.too-few</name>
    <message>
        <source>too few points for a fit: it needs at least three that have a mark of the same id, and there are %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.unknown-landmark</name>
    <message>
        <source>unknown landmark: no mark or point has the id %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.unknown-system</name>
    <message>
        <source>&apos;%1&apos; is not a coordinate system that PROJ knows; give a code such as EPSG:3067, or a PROJ string</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twin.weak-layout</name>
    <message>
        <source>the layout of the landmarks of %1 is too weak to tell where it is: they are nearly collinear, or all lie in one direction; tape one from another side</source>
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
        <source>Problems %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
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
        <source>Show the Signal &amp;Flow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the E&amp;vents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;ofile the Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Live Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signal flow</source>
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
        <source>The live run ended at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stop trigger has not fired by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed from jams: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of the real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings, tables and ROS 1 bags (*.tlrec *.csv *.tsv *.txt *.bag *.active)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No log yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a log in which the real robot stands, drives straight ahead and stops: a recording of a live twin, a ROS 1 bag, or a table with the columns time, command and speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The twin cannot be fitted to this log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log shows no stopping distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calibrated twin&apos;s stopping distance is within %1% of the real robot&apos;s in this log.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationView</name>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed error (RMS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolls on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 s, from %2 m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ChipRow</name>
    <message>
        <source>More…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ChosenSlot</name>
    <message>
        <source>Change a trigger</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ComparePanel</name>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay near the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near is on the lanes that are blocked or held, beside them, and 300 m upstream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest queue near it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean queue near it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay on the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean queue on the whole map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum TTC when unplanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of entities, agents with profiles, and ambient agents who were just surprised. The others keep their distance by design.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue and delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More about runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run and change something, or just intervene, to see what differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs part at %1, with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs do not differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the first difference…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures cover %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue near the change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay near it so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CrossSectionView</name>
    <message>
        <source>Cross-section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-section at s = %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CursorSystem</name>
    <message>
        <source>Coordinates of the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the coordinate system in which the pointer is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not georeferenced)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lat %1°  lon %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E %1  N %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Map&apos;s x and y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another System…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CurveChart</name>
    <message>
        <source>%1 in %2</source>
        <comment>a value in another run</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>threshold %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CurvePanel</name>
    <message>
        <source>Signals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin All That Are Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the plots…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the plots to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plots were not exported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::CurveRow</name>
    <message>
        <source>Drag the bounds at the foot, the mean at the top, and the deviation beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape a distribution</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::DrawRoadPanel</name>
    <message>
        <source>Cross-section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avenue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rural road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way street</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It meets the roads that it crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rises over the roads that it crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It dips under the roads that it crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::DrawRoadTool</name>
    <message>
        <source>Click the next point, or type its distance · Double-click or Enter to finish · Backspace takes one back · Ctrl suspends snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to extend this road · Shift-click to start another kind of road here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the road starts: on open ground, on a road, or at a road&apos;s end · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m · radius %2 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extend a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Driving</name>
    <message>
        <source>Take the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are driving %1 · Up speeds up, Down brakes, Left and Right steer · Space or Esc lets go</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::EntranceTool</name>
    <message>
        <source>Click the lane where it comes in at the playhead · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where the pedestrian sets off across the road at the playhead · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an agent in mid-run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::EventList</name>
    <message>
        <source>Filter the events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard braking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Story</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States and components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blockages and invalidations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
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
        <source>Listed: %1. Filter to see more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searched up to %1 so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · spreads to %2 more</source>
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
        <source>openPASS file (*.xml)</source>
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
        <source>Choose the road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects, scenarios, roads, recordings and openPASS files (*.twinlane *.xosc *.xodr *.tlrec *.xml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grid-city</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenStreetMap (*.osm *.pbf);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no finished run to export yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for simulationOutput.xml and the cyclics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the output in this folder?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported the run to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was not exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles catalog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the project file, which holds the traffic, profiles and survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the text in the source pane?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has an error, so it is not part of the project, and cannot be saved.</source>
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
        <source>This is the scenario alone. Open %1 to have its profiles and traffic too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map was imported, apart from these things.</source>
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
    <name>twinlane::FurnishPanel</name>
    <message>
        <source>Signs and objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yield sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::FurnishTool</name>
    <message>
        <source>Click two opposite corners, or each corner in turn · Double-click or Enter to finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner · Double-click or Enter to finish · Backspace takes one back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place one, or drag along the road for a row · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click on the side of the road whose traffic it is for · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::GraphView</name>
    <message>
        <source>Component graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in control</source>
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
    <name>twinlane::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surveyed points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks in the map: landmarks, or where it shows the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taped distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. Type the metres to add if the map&apos;s heights count from another level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap East and North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East, longitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North, latitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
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
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s x and y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as EPSG:3067</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances to import: %1 · They replace any between the same ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points to import: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks to import: %1, of which %2 have the id of a surveyed point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · They replace %2 with the same ids</source>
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
    <name>twinlane::LaneTool</name>
    <message>
        <source>Click a lane to edit it in the inspector · Drag its outer border for its width · Delete to remove it · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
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
        <source>Sensors</source>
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
        <source>Detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late or missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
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
    <name>twinlane::LiveLink</name>
    <message>
        <source>The live run has ended, since the project has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live run has ended, since it would fill the memory. The command line can record longer ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The live run has failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::LivePanel</name>
    <message>
        <source>In lock-step another program owns the clock. It sends poses or commands, says “step”, and gets the world and the sensors back, as JSON lines over TCP. Start here, and then connect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both twins were stopped, since a dialog covers the Stop button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a live run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the live run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let commands through to the real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop both twins and disarm (Ctrl+Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Calibrate…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the twin to a log of the real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link cannot be armed yet. Waiting for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no client yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A client was dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::LiveSetup</name>
    <message>
        <source>Link delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss, in %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open to other machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over a ROS bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated seconds per real second. Zero is as fast as the client steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With zero, a free one is picked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients must then give a token, which is shown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock-step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::MainWindow</name>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import OpenStreetMap…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace over an &amp;Image…</source>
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
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML &amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traffic…</source>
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
        <source>&amp;Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twi&amp;n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Live</source>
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
</context>
<context>
    <name>twinlane::MarkTool</name>
    <message>
        <source>Click where the map shows %1 · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place a landmark, or first select the point to mark · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::MeasureTool</name>
    <message>
        <source>Click to measure from there · It snaps to the borders of lanes unless Ctrl is held · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Click to go on · Esc to start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m in all, heading %2°, %3 m up</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::MeetTool</name>
    <message>
        <source>Click the entity that is to adapt its speed to meet another · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is to meet whom? Click that entity · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where %1 meets %2 · Ctrl suspends snapping to their paths · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They meet at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have %1 meet %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::NewDialog</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SCENARIO ON AN EMPTY ROAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A SCENARIO FROM A TEMPLATE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A NEW MAP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::Outline</name>
    <message>
        <source>Weather</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catalogs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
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
    <name>twinlane::Palette</name>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It snaps to a lane, and is written as a lane position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stands anywhere, and is written as a world position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps its distance when another entity&apos;s start moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUILT IN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m long, %2 m wide and %3 m high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::PasteRoadsTool</name>
    <message>
        <source>Click to put the roads down · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste roads</source>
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
        <source>Phase %1 · %2 green</source>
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
</context>
<context>
    <name>twinlane::PlaceTool</name>
    <message>
        <source>Drag to where it faces · Ctrl for any angle · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click where it starts, or drag to aim it · Shift to add several · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click the lane where it starts, or drag to aim it · Shift to add several · Ctrl to place off-centre · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m from %2</source>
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
        <source>Select a road for its cross-section, elevation and banking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one or two agents or an event for their curves, a lane for its time-space diagram, or a signal for its phases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one or two entities for their curves, or an event for its conditions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::PointTool</name>
    <message>
        <source>Click to place a reference point, then type its surveyed coordinates · Esc to leave</source>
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
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click to fix all of this kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix All of This Kind (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the roads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ProfilePanel</name>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic planning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacles and invalidation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phase or component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 simulated at %2 times real time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a recording, so nothing was simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resumed from the checkpoint at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runs take %1 MB in memory and %2 MB on the disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ProfilePlot</name>
    <message>
        <source>Elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a handle, or the curve for a new one. Right-click a handle to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elevation, steepest %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banking, left side up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 at s = %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the elevation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the banking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ProfileSheet</name>
    <message>
        <source>&amp;Sample %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an agent or a vehicle to place its sensors, or sample any profile to see its mix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles describe drivers, vehicles, assistance systems and sensors. This project has none yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ResidualPlot</name>
    <message>
        <source>Residuals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height above the surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position before (outline) and after the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ResultsView</name>
    <message>
        <source>Rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brackets hold the 95% confidence interval, by Wilson&apos;s score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turn to pass, %2 to fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded by constraints: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RoadSelectTool</name>
    <message>
        <source>Drag to move this point · Right-click to remove it · Ctrl suspends snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to change the bend&apos;s radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to add a bend here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move · Click a road again for its whole street · Right-click for more · Delete to remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a road, junction, sign or object · N to draw a road · Right-drag to orbit · Middle-drag to pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reshape a road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RoadTools</name>
    <message>
        <source>Road</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs and Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate Roads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RoundaboutTool</name>
    <message>
        <source>Click a junction, a road or open ground for a roundabout · Drag outwards for its size · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a roundabout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RouteTool</name>
    <message>
        <source>Click the entity that is to get a route · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: click a lane that its route leads through · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the next waypoint · Enter or double-click to finish · Backspace takes one back · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way leads here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the route of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RowView</name>
    <message>
        <source>More for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an optional value or part</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::RunShelf</name>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SampleView</name>
    <message>
        <source>Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in the selection is left to chance.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ScheduleTables</name>
    <message>
        <source>Stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speeds up, %1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brakes, %1 m/s²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It then</source>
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
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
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
        <source>Primary: its own way. Secondary: the ways that cross it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 m along it</source>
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
    <message>
        <source>from %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3 m along it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SelectTool</name>
    <message>
        <source>Drag the handle · Ctrl suspends snapping · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release to move its start · Ctrl to place off-centre · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its start is edited in the inspector · F to frame · 3 to follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move along and across lanes · Delete to remove · F to frame · 3 to follow</source>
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
    <message>
        <source>Click to select · Right-drag to orbit · Middle-drag to pan · Wheel to zoom · Space to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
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
    <name>twinlane::SignalFlow</name>
    <message>
        <source>Connect %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An input takes one connection, so that from %1 is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · Drag from an output to an input to connect them. Right-click to add a component.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an entity and give it a profile in the inspector, to see its components here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile drives %1, so it has no components.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2) is not driven by its components at %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SiteLayerLoader</name>
    <message>
        <source>The cloud has %1 points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SourcePane</name>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unfinished text in the source pane gave way to this edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too long to show. Select a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not applied. Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SpeedPlot</name>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twin after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SplitTool</name>
    <message>
        <source>Click a road to split it there · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StartPage</name>
    <message>
        <source>New scenario or map…</source>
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
        <source>Agents: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Road %1  lane %2  s %3 m    %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StudyDock</name>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A study runs the scenario many times: over seeds, over swept or drawn values, and in arms that are compared. Define it in the inspector, and run it here. A click on any result opens that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show the Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Define</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the study in the inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the study on all cores, or resume it (F5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On S&amp;lurm…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the &amp;Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow down where pass turns into fail, along the parameter that is plotted across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take Its Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the values and the seed of the run on show into the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the project&apos;s own run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As an HTML report, CSV or JUnit XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as an &amp;OpenSCENARIO Distribution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window holds up to a million runs. The command line takes more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs · about %3 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no study yet. Define one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1. The results below are of an earlier version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1, of which %2 are done. Run resumes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the timeline: run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the timeline: a probe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StudyPlot</name>
    <message>
        <source>Plot of the study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each click opens the next of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◆ boundary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::StudyTable</name>
    <message>
        <source>probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyPanel</name>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survey tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengths in metres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exaggeration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows and ellipses ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SurveySelectTool</name>
    <message>
        <source>Release to leave the mark here · Ctrl stops snapping · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point, mark or distance · Drag a mark to move it · Ctrl+V pastes rows from a spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTable</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTool</name>
    <message>
        <source>Mark %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::SystemPicker</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, a country, an EPSG code or a PROJ string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area of use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s own system, with its offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a known coordinate system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TapeTool</name>
    <message>
        <source>Click the landmark that was taped from %1 · Esc to start from another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the point that the tape was held at · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New landmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 m in the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taped from %1 to %2, in metres</source>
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
        <source>Each line is an agent, flat when it stands. Metres count from where traffic enters the lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TimeTools</name>
    <message>
        <source>Set a &amp;Speed from the Playhead On…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove from the Playhead On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the &amp;Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a vehicle has a wheel to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hold a Phase from the Playhead On…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from the Playhead On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no run to keep yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a run to compare with first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the Other Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the Other Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with a Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show where the agents are in the other run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Worst Near Miss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Bookmark…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop up to Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xtract as a Scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Recor&amp;ding…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has been searched only up to %1 so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run has no near miss.</source>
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
        <source>Takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an agent, a lane or a signal, and it gets a track here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a vehicle or a pedestrian on a lane, and it gets a track here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cause of %1, at %2
%3
Click to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TimelineEditor</name>
    <message>
        <source>Add an A&amp;ction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click to add an action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click to add weather, signals, traffic and more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a duration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::ToolBox</name>
    <message>
        <source>Delete from the traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from the survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distances that were deleted: %1. Ctrl+Z brings all back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TracingImage</name>
    <message>
        <source>%1 is missing, too large, or not an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryPanel</name>
    <message>
        <source>With times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point has a time, which you can drag afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entity keeps its speed, or takes it from other actions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryTool</name>
    <message>
        <source>Click the entity that is to follow a trajectory · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2: click point by point, or drag to draw · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag on · Enter or double-click to finish · Backspace takes a point back · Esc to cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a trajectory for %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TrialViewer</name>
    <message>
        <source>This run could not be made: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take over a run&apos;s values</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TriggerEditor</name>
    <message>
        <source>Show All Its Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STARTS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE RUN ENDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>STOPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the time limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when all in it is done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its act</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by many conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ and</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never fires in this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires %1 times, first at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TurnTool</name>
    <message>
        <source>Click a lane that leaves the junction to allow or forbid the turn into it · Esc to choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lane that enters a junction to see its turns · Esc to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a turn</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TwinControls</name>
    <message>
        <source>Stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State of the twin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CHECKLIST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A script stands, drives and stands again. Clients are controllers and ROS bridges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The twin&apos;s lidar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge to the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot&apos;s odometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is sent to the robot until all have answered and you arm the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed. The emergency stop holds both twins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed for %1. Commands go to both twins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, since the command source fell silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, since the link fell silent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The script is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All have answered. The link can be armed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TwinFigures</name>
    <message>
        <source>Delays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay, in ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>99%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the ten minutes up to the playhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source to Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within Twinlane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to the robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The robot&apos;s reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odometry back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap to the real robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>m/s</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TwinWorkspace</name>
    <message>
        <source>Points that will lie off the roads, where their heights are not checked: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest error of a distance will grow from %1 to %2, so the tape does not bear the fit out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Survey Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Survey Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Survey Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an &amp;Orthophoto…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Point &amp;Cloud…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the Coordinate System…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tolerances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a survey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply the Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Georeference from the Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fit to %1, although other data gets worse?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected the georeference in %1, which saving will write. Its roads keep their coordinates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the map&apos;s georeference?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Georeference the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The points now lie over the middle of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is only a start. Select a point, click with the Mark tool where the map shows it, do so for three or more, and apply the fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is georeferenced so that the marks fall on their points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is in the points&apos; own system, and now says so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First select a file&apos;s points, the orthophoto or the cloud in the outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the coordinate system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::TypedSlot</name>
    <message>
        <source>%1, which follows %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a trigger</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::VehiclePreview</name>
    <message>
        <source>Vehicle preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a sensor to move it, its round handle to aim it, and a square one to open it. The wheel zooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blind
%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sensors. Add one to the vehicle&apos;s profile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1 m, %2° of 360° are covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
%2° wide, %3 m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim a sensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the opening angle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import or paste surveyed points, landmarks and taped distances. To check positions, select a point and click with the Mark tool where the map shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rigid fit of %1 of %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Similarity fit of %1 of %2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS %1 before, %2 after, %3 leave-one-out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum %1 before, %2 after, %3 leave-one-out</source>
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
        <source>Add an Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add from the Playhead On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look from a Driver&apos;s Seat Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>twinlane::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WHY, AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 km/h, %2 m/s² · %3</source>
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
        <source>Running: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NEAR MISS AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COLLISION AT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.crs</name>
    <message>
        <source>the file does not state its coordinate system; give it with --crs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.crs-guess</name>
    <message>
        <source>with --crs %1 it would lie on the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>usage.no-survey</name>
    <message>
        <source>it holds no survey; name one with --survey</source>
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
    <name>value.date-time</name>
    <message>
        <source>dateTime is &apos;%1&apos;, but must look like 2025-06-21T12:00:00</source>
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
    <name>value.survey-empty</name>
    <message>
        <source>%1 cannot be empty</source>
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
    <name>variable.duplicate</name>
    <message>
        <source>%1 is declared twice; the later value counts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>variable.external</name>
    <message>
        <source>nothing supplies the value &apos;%1&apos;, so the condition is never true; declare a variable of that name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>variable.not-a-number</name>
    <message>
        <source>%1 is not a number, so it cannot be added to or multiplied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>variable.unknown</name>
    <message>
        <source>&apos;%1&apos; is not declared, so &lt;%2&gt; is ignored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.above</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.above-alone</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.aligned</name>
    <message>
        <source>the map matches the site wherever the two were compared</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.below</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.below-alone</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.blunder</name>
    <message>
        <source>%1 is a blunder, %2 from where the other points put it: its mark or its coordinates are wrong, and the fit leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.borderline</name>
    <message>
        <source>marked points are up to %1 off; the data cannot tell a slightly displaced map from a bad point or the marks&apos; own scatter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.displaced</name>
    <message>
        <source>the map as a whole is out of place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.few-marks</name>
    <message>
        <source>the map shows %1 %2 from where it was surveyed; with fewer than three marked points the data cannot tell a shifted map from a bad point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.few-marks-pass</name>
    <message>
        <source>the map shows every marked point within %1, but they are too few to vouch for the rest of it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.few-tapes</name>
    <message>
        <source>the distances from %1 are too few, or too weakly laid out, to tell whether the map, the point or the tape is wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.heights-pass</name>
    <message>
        <source>every height is within %1 of the map&apos;s surface; points on it: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent</name>
    <message>
        <source>no place fits all the distances from %1, by up to %2, so neither a shifted map nor a bad point explains them: landmarks or readings are wrong, and the data cannot tell which</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent-too</name>
    <message>
        <source>nor does any place fit those from %1, by up to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.landmark</name>
    <message>
        <source>the landmark %1 is misplaced in the map: it is wrong from %2 points whose other distances are right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.landmark-or-reading</name>
    <message>
        <source>%1 is confirmed by its other distances, so the %3 are the fault of the landmark %2 or of that one reading; the data cannot tell which until %2 is taped from more points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.map-high</name>
    <message>
        <source>%1 points lie about %2 below the map&apos;s surface: the map is too high as a whole, or its heights count from another level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.map-low</name>
    <message>
        <source>%1 points lie about %2 above the map&apos;s surface: the map is too low as a whole, or its heights count from another level</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.marks-pass</name>
    <message>
        <source>the map shows %1 marked points within %2 of where they were surveyed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.more</name>
    <message>
        <source>more like these: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.needs-scale</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm, which a rigid fit cannot mend; choose a similarity fit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.no-data</name>
    <message>
        <source>there is nothing to compare yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.no-positions</name>
    <message>
        <source>positions were not checked; that needs marks or distances</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.off-road</name>
    <message>
        <source>heights that were not checked, since the map has no surface off its roads: %1, such as that of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.part</name>
    <message>
        <source>%1 points, such as %2, are about %3 off the others, all alike; the data cannot tell a displaced part of the map from points that were surveyed from another base</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.point</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, unlike other points&apos;: the tape is right, and that point is wrong, or all its landmarks alike</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.point-or-map</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, so the tape is right; the data cannot tell a shifted map from a bad point until more points are taped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.reading</name>
    <message>
        <source>the tape reading from %1 to %2 is wrong by %3: other distances confirm both its ends</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.scaled</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.scatter</name>
    <message>
        <source>even after the fit, marked points are up to %1 off; the data cannot tell whether the map is distorted or several points are bad, so mark more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.shifted</name>
    <message>
        <source>the map is shifted by %1, and hardly turned (%2°); allowing for that, %3 points agree within %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.shifted-turned</name>
    <message>
        <source>the map is shifted by %1 and turned by %2°; allowing for that, %3 points agree within %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.single-faults</name>
    <message>
        <source>single points or landmarks are off, while the others agree with the map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.tape-scale</name>
    <message>
        <source>every distance is off by the same %1%; the data cannot tell whether the map&apos;s scale is wrong, or the tape&apos;s length or unit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.tapes-displaced</name>
    <message>
        <source>the distances of %1 points also show a displaced map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.tapes-pass</name>
    <message>
        <source>every taped distance matches the map&apos;s within %1; distances: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.turned</name>
    <message>
        <source>the map is turned by %2° about the points&apos; middle, which is %1 off; allowing for that, %3 points agree within %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.unchecked</name>
    <message>
        <source>points that were not checked, having no mark, no distance and no height over a road: %1, such as %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.unconfirmed</name>
    <message>
        <source>no other distance confirms %1 in the direction of %2, so the data cannot tell whether the %3 are the fault of the map, the point, the landmark or the tape</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.undecided</name>
    <message>
        <source>the map and the site disagree, and the data cannot tell why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.worst-long</name>
    <message>
        <source>%1 to %2 is %3 longer in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>verdict.worst-short</name>
    <message>
        <source>%1 to %2 is %3 shorter in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>video.failed</name>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>video.no-ffmpeg</name>
    <message>
        <source>videos need the program ffmpeg, which is not installed</source>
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
    <name>work.memory</name>
    <message>
        <source>there is not enough memory</source>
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
