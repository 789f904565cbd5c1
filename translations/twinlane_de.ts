<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>ActionMenu</name>
    <message>
        <source>Change speed</source>
        <translation>Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Brake to a stop</source>
        <translation>Bis zum Stillstand bremsen</translation>
    </message>
    <message>
        <source>Change lane to the left</source>
        <translation>Fahrstreifen nach links wechseln</translation>
    </message>
    <message>
        <source>Change lane to the right</source>
        <translation>Fahrstreifen nach rechts wechseln</translation>
    </message>
    <message>
        <source>Cut in</source>
        <translation>Einscheren</translation>
    </message>
    <message>
        <source>Keep a distance</source>
        <translation>Abstand halten</translation>
    </message>
    <message>
        <source>Drive to a place</source>
        <translation>Zu einem Ort fahren</translation>
    </message>
    <message>
        <source>Arrive in step with another</source>
        <translation>Zeitgleich mit anderen ankommen</translation>
    </message>
    <message>
        <source>Follow a speed profile</source>
        <translation>Geschwindigkeitsprofil folgen</translation>
    </message>
    <message>
        <source>Drift within the lane</source>
        <translation>Im Fahrstreifen versetzen</translation>
    </message>
    <message>
        <source>Keep a distance sideways</source>
        <translation>Seitenabstand halten</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportieren</translation>
    </message>
    <message>
        <source>Take a route</source>
        <translation>Route nehmen</translation>
    </message>
    <message>
        <source>Follow a trajectory</source>
        <translation>Trajektorie folgen</translation>
    </message>
    <message>
        <source>Take turns at random</source>
        <translation>Zufällig abbiegen</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Aus- oder einblenden</translation>
    </message>
    <message>
        <source>Activate the controller</source>
        <translation>Controller aktivieren</translation>
    </message>
    <message>
        <source>Assign a controller</source>
        <translation>Controller zuweisen</translation>
    </message>
    <message>
        <source>Override the pedals or steering</source>
        <translation>Pedale oder Lenkung übersteuern</translation>
    </message>
    <message>
        <source>Switch a light</source>
        <translation>Licht schalten</translation>
    </message>
    <message>
        <source>Play an animation</source>
        <translation>Animation abspielen</translation>
    </message>
    <message>
        <source>Connect a trailer</source>
        <translation>Anhänger ankuppeln</translation>
    </message>
    <message>
        <source>Disconnect the trailer</source>
        <translation>Anhänger abkuppeln</translation>
    </message>
    <message>
        <source>Change the weather or time of day</source>
        <translation>Wetter oder Tageszeit ändern</translation>
    </message>
    <message>
        <source>Bring an entity in</source>
        <translation>Entität einsetzen</translation>
    </message>
    <message>
        <source>Take an entity out</source>
        <translation>Entität herausnehmen</translation>
    </message>
    <message>
        <source>Set a signal</source>
        <translation>Signal setzen</translation>
    </message>
    <message>
        <source>Set a signal controller&apos;s phase</source>
        <translation>Phase einer Signalsteuerung setzen</translation>
    </message>
    <message>
        <source>Surround an entity with traffic</source>
        <translation>Entität mit Verkehr umgeben</translation>
    </message>
    <message>
        <source>Start a traffic source</source>
        <translation>Verkehrsquelle starten</translation>
    </message>
    <message>
        <source>Start a traffic sink</source>
        <translation>Verkehrssenke starten</translation>
    </message>
    <message>
        <source>Fill an area with traffic</source>
        <translation>Gebiet mit Verkehr füllen</translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation>Verkehr beenden</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Variable setzen</translation>
    </message>
    <message>
        <source>Add to or multiply a variable</source>
        <translation>Variable erhöhen oder multiplizieren</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>Parameter setzen</translation>
    </message>
    <message>
        <source>Add to or multiply a parameter</source>
        <translation>Parameter erhöhen oder multiplizieren</translation>
    </message>
    <message>
        <source>Set a monitor</source>
        <translation>Monitor setzen</translation>
    </message>
    <message>
        <source>Send a custom command</source>
        <translation>Eigenen Befehl senden</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>The scenario, at %1</source>
        <translation>Das Szenario, bei %1</translation>
    </message>
    <message>
        <source>Cut in to the lane of %1</source>
        <translation>In den Fahrstreifen von %1 einscheren</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
</context>
<context>
    <name>AgentTracks</name>
    <message>
        <source>In control</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Other objects detected</source>
        <translation>Andere erkannte Objekte</translation>
    </message>
</context>
<context>
    <name>AgentWords</name>
    <message>
        <source>Ackermann drive</source>
        <translation>Ackermann-Antrieb</translation>
    </message>
    <message>
        <source>Command source</source>
        <translation>Befehlsquelle</translation>
    </message>
    <message>
        <source>Differential drive</source>
        <translation>Differentialantrieb</translation>
    </message>
    <message>
        <source>Emergency stop</source>
        <translation>Not-Halt</translation>
    </message>
    <message>
        <source>GNSS</source>
        <translation>GNSS</translation>
    </message>
    <message>
        <source>Lidar</source>
        <translation>Lidar</translation>
    </message>
    <message>
        <source>Odometry</source>
        <translation>Odometrie</translation>
    </message>
    <message>
        <source>Wall controller</source>
        <translation>Wandregler</translation>
    </message>
    <message>
        <source>Pedal action</source>
        <translation>Pedalbetätigung</translation>
    </message>
    <message>
        <source>Indicator action</source>
        <translation>Blinkerbetätigung</translation>
    </message>
    <message>
        <source>Updater</source>
        <translation>Aktualisierer</translation>
    </message>
    <message>
        <source>Following driver</source>
        <translation>Folgefahrer</translation>
    </message>
    <message>
        <source>City driver</source>
        <translation>Stadtfahrer</translation>
    </message>
    <message>
        <source>Scripted driver</source>
        <translation>Skriptfahrer</translation>
    </message>
    <message>
        <source>Cruise control</source>
        <translation>Tempomat</translation>
    </message>
    <message>
        <source>Emergency brake</source>
        <translation>Notbremse</translation>
    </message>
    <message>
        <source>Lane keeping</source>
        <translation>Spurhaltung</translation>
    </message>
    <message>
        <source>Lateral control</source>
        <translation>Querregelung</translation>
    </message>
    <message>
        <source>Pedals and gear</source>
        <translation>Pedale und Gang</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Post-crash dynamics</source>
        <translation>Post-Crash-Dynamik</translation>
    </message>
    <message>
        <source>Driving dynamics</source>
        <translation>Fahrdynamik</translation>
    </message>
    <message>
        <source>Two-track dynamics</source>
        <translation>Zweispurdynamik</translation>
    </message>
    <message>
        <source>Trajectory follower</source>
        <translation>Trajektorienfolger</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>Begrenzer</translation>
    </message>
    <message>
        <source>Scenario actions</source>
        <translation>Szenarioaktionen</translation>
    </message>
    <message>
        <source>Vehicle data</source>
        <translation>Fahrzeugdaten</translation>
    </message>
    <message>
        <source>Sensor fusion</source>
        <translation>Sensorfusion</translation>
    </message>
    <message>
        <source>Driver&apos;s view</source>
        <translation>Fahrersicht</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Prioritizer</source>
        <translation>Priorisierer</translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation>Sensor %1</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>armed</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Sicht</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>pedals</source>
        <translation>Pedale</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>manoeuvre</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>state</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <translation>Abstand %1 m</translation>
    </message>
    <message>
        <source>free lane</source>
        <translation>freie Fahrt</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>Objekte: %1</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>shift %1 m</source>
        <translation>Versatz %1 m</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>brake %1%, gear %2</source>
        <translation>Bremse %1 %, Gang %2</translation>
    </message>
    <message>
        <source>gas %1%, gear %2</source>
        <translation>Gas %1 %, Gang %2</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>on its path</source>
        <translation>auf der Bahn</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>%1 m ahead</source>
        <translation>%1 m voraus</translation>
    </message>
    <message>
        <source>returns: %1</source>
        <translation>Echos: %1</translation>
    </message>
    <message>
        <source>%1 m/s, %2°/s</source>
        <translation>%1 m/s, %2°/s</translation>
    </message>
    <message>
        <source>%1 detected</source>
        <translation>%1 erkannt</translation>
    </message>
    <message>
        <source>%1 not reported yet</source>
        <translation>%1 noch nicht gemeldet</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1 übersehen</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>%1 verdeckt</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>front</source>
        <translation>vorn</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>hinten</translation>
    </message>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violett</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>keeps right</source>
        <translation>Rechtsverkehr</translation>
    </message>
    <message>
        <source>keeps left</source>
        <translation>Linksverkehr</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>Knotenpunkt</translation>
    </message>
    <message>
        <source>normalized</source>
        <translation>normiert</translation>
    </message>
    <message>
        <source>arc length</source>
        <translation>Bogenlänge</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>umgekehrt</translation>
    </message>
    <message>
        <source>both</source>
        <translation>beide</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Einfädelstreifen</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausfädelstreifen</translation>
    </message>
    <message>
        <source>on-ramp</source>
        <translation>Auffahrt</translation>
    </message>
    <message>
        <source>off-ramp</source>
        <translation>Abfahrt</translation>
    </message>
    <message>
        <source>connecting ramp</source>
        <translation>Verbindungsrampe</translation>
    </message>
    <message>
        <source>slip lane</source>
        <translation>Bypass</translation>
    </message>
    <message>
        <source>motorway entry</source>
        <translation>Autobahneinfahrt</translation>
    </message>
    <message>
        <source>motorway exit</source>
        <translation>Autobahnausfahrt</translation>
    </message>
    <message>
        <source>taxi</source>
        <translation>Taxi</translation>
    </message>
    <message>
        <source>car pool</source>
        <translation>Fahrgemeinschaften</translation>
    </message>
    <message>
        <source>two-way</source>
        <translation>beide Richtungen</translation>
    </message>
    <message>
        <source>biking</source>
        <translation>Radweg</translation>
    </message>
    <message>
        <source>sidewalk</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>footway</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>gemeinsam genutzt</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>Bankett</translation>
    </message>
    <message>
        <source>border</source>
        <translation>Randstreifen</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Standstreifen</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>Sperrfläche</translation>
    </message>
    <message>
        <source>road works</source>
        <translation>Baustelle</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>Parkstreifen</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Mittelstreifen</translation>
    </message>
    <message>
        <source>kerb</source>
        <translation>Bordstein</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>Gleis</translation>
    </message>
    <message>
        <source>special 1</source>
        <translation>Sonderart 1</translation>
    </message>
    <message>
        <source>special 2</source>
        <translation>Sonderart 2</translation>
    </message>
    <message>
        <source>special 3</source>
        <translation>Sonderart 3</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>durchgezogen</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>solid, solid</source>
        <translation>doppelt durchgezogen</translation>
    </message>
    <message>
        <source>solid, broken</source>
        <translation>durchgezogen, unterbrochen</translation>
    </message>
    <message>
        <source>broken, solid</source>
        <translation>unterbrochen, durchgezogen</translation>
    </message>
    <message>
        <source>broken, broken</source>
        <translation>doppelt unterbrochen</translation>
    </message>
    <message>
        <source>Botts&apos; dots</source>
        <translation>Markierungsnägel</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>breit</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>van</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>trailer</source>
        <translation>Anhänger</translation>
    </message>
    <message>
        <source>semitrailer</source>
        <translation>Auflieger</translation>
    </message>
    <message>
        <source>tram</source>
        <translation>Straßenbahn</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>wheelchair</source>
        <translation>Rollstuhl</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>external</source>
        <translation>extern</translation>
    </message>
    <message>
        <source>civil</source>
        <translation>zivil</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>Rettungsdienst</translation>
    </message>
    <message>
        <source>fire brigade</source>
        <translation>Feuerwehr</translation>
    </message>
    <message>
        <source>police</source>
        <translation>Polizei</translation>
    </message>
    <message>
        <source>military</source>
        <translation>Militär</translation>
    </message>
    <message>
        <source>public transport</source>
        <translation>öffentlicher Verkehr</translation>
    </message>
    <message>
        <source>road assistance</source>
        <translation>Pannendienst</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>Absperrung</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>crosswalk</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>gantry</source>
        <translation>Schilderbrücke</translation>
    </message>
    <message>
        <source>parking space</source>
        <translation>Parkplatz</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>Flickstelle</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>railing</source>
        <translation>Geländer</translation>
    </message>
    <message>
        <source>road marking</source>
        <translation>Fahrbahnmarkierung</translation>
    </message>
    <message>
        <source>sound barrier</source>
        <translation>Lärmschutzwand</translation>
    </message>
    <message>
        <source>street lamp</source>
        <translation>Straßenlaterne</translation>
    </message>
    <message>
        <source>traffic island</source>
        <translation>Verkehrsinsel</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>vegetation</source>
        <translation>Bewuchs</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>act</source>
        <translation>Akt</translation>
    </message>
    <message>
        <source>maneuver group</source>
        <translation>Manövergruppe</translation>
    </message>
    <message>
        <source>maneuver</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>ist vorbei</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>beginnt</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>endet</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>wird abgebrochen</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>wird übersprungen</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>parallel</translation>
    </message>
    <message>
        <source>override</source>
        <translation>verdrängen</translation>
    </message>
    <message>
        <source>overwrite</source>
        <translation>überschreiben</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>überspringen</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>mehr als</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>weniger als</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>steigend</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>fallend</translation>
    </message>
    <message>
        <source>rising or falling</source>
        <translation>steigend oder fallend</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>absolut</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>relativ</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>trajectory</source>
        <translation>Trajektorie</translation>
    </message>
    <message>
        <source>world</source>
        <translation>Welt</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Wankwinkel</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>längs</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>senkrecht</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euklidisch</translation>
    </message>
    <message>
        <source>Cartesian</source>
        <translation>kartesisch</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>sinusoidal</source>
        <translation>sinusförmig</translation>
    </message>
    <message>
        <source>cubic</source>
        <translation>kubisch</translation>
    </message>
    <message>
        <source>step</source>
        <translation>sprunghaft</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>follow</source>
        <translation>folgen</translation>
    </message>
    <message>
        <source>left of the other</source>
        <translation>links vom anderen</translation>
    </message>
    <message>
        <source>right of the other</source>
        <translation>rechts vom anderen</translation>
    </message>
    <message>
        <source>behind the other</source>
        <translation>hinter dem anderen</translation>
    </message>
    <message>
        <source>ahead of the other</source>
        <translation>vor dem anderen</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>unbestimmt</translation>
    </message>
    <message>
        <source>assigned route</source>
        <translation>zugewiesene Route</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>kürzeste</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>schnellste</translation>
    </message>
    <message>
        <source>fewest junctions</source>
        <translation>wenigste Knotenpunkte</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>park</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>flashing</source>
        <translation>blinkend</translation>
    </message>
    <message>
        <source>left indicator</source>
        <translation>Blinker links</translation>
    </message>
    <message>
        <source>right indicator</source>
        <translation>Blinker rechts</translation>
    </message>
    <message>
        <source>hazard lights</source>
        <translation>Warnblinker</translation>
    </message>
    <message>
        <source>brake lights</source>
        <translation>Bremslichter</translation>
    </message>
    <message>
        <source>reversing lights</source>
        <translation>Rückfahrlichter</translation>
    </message>
    <message>
        <source>daytime lights</source>
        <translation>Tagfahrlicht</translation>
    </message>
    <message>
        <source>low beam</source>
        <translation>Abblendlicht</translation>
    </message>
    <message>
        <source>high beam</source>
        <translation>Fernlicht</translation>
    </message>
    <message>
        <source>fog lights</source>
        <translation>Nebelleuchten</translation>
    </message>
    <message>
        <source>front fog lights</source>
        <translation>Nebelscheinwerfer</translation>
    </message>
    <message>
        <source>rear fog lights</source>
        <translation>Nebelschlussleuchten</translation>
    </message>
    <message>
        <source>number plate light</source>
        <translation>Kennzeichenleuchte</translation>
    </message>
    <message>
        <source>special lights</source>
        <translation>Sonderleuchten</translation>
    </message>
    <message>
        <source>front left door</source>
        <translation>Tür vorn links</translation>
    </message>
    <message>
        <source>front right door</source>
        <translation>Tür vorn rechts</translation>
    </message>
    <message>
        <source>rear left door</source>
        <translation>Tür hinten links</translation>
    </message>
    <message>
        <source>rear right door</source>
        <translation>Tür hinten rechts</translation>
    </message>
    <message>
        <source>hood</source>
        <translation>Motorhaube</translation>
    </message>
    <message>
        <source>trunk</source>
        <translation>Kofferraum</translation>
    </message>
    <message>
        <source>front left window</source>
        <translation>Fenster vorn links</translation>
    </message>
    <message>
        <source>front right window</source>
        <translation>Fenster vorn rechts</translation>
    </message>
    <message>
        <source>rear left window</source>
        <translation>Fenster hinten links</translation>
    </message>
    <message>
        <source>rear right window</source>
        <translation>Fenster hinten rechts</translation>
    </message>
    <message>
        <source>side mirrors</source>
        <translation>Außenspiegel</translation>
    </message>
    <message>
        <source>left mirror</source>
        <translation>Außenspiegel links</translation>
    </message>
    <message>
        <source>right mirror</source>
        <translation>Außenspiegel rechts</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>stehen</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>gehen</translation>
    </message>
    <message>
        <source>running</source>
        <translation>rennen</translation>
    </message>
    <message>
        <source>sitting</source>
        <translation>sitzen</translation>
    </message>
    <message>
        <source>lying</source>
        <translation>liegen</translation>
    </message>
    <message>
        <source>squatting</source>
        <translation>hocken</translation>
    </message>
    <message>
        <source>reeling</source>
        <translation>taumeln</translation>
    </message>
    <message>
        <source>crawling</source>
        <translation>kriechen</translation>
    </message>
    <message>
        <source>cycling</source>
        <translation>Rad fahren</translation>
    </message>
    <message>
        <source>jumping</source>
        <translation>springen</translation>
    </message>
    <message>
        <source>ducking</source>
        <translation>sich ducken</translation>
    </message>
    <message>
        <source>bending down</source>
        <translation>sich bücken</translation>
    </message>
    <message>
        <source>waving the left arm</source>
        <translation>mit links winken</translation>
    </message>
    <message>
        <source>waving the right arm</source>
        <translation>mit rechts winken</translation>
    </message>
    <message>
        <source>crossing the arms</source>
        <translation>Arme verschränken</translation>
    </message>
    <message>
        <source>calling, left hand</source>
        <translation>telefonieren, links</translation>
    </message>
    <message>
        <source>calling, right hand</source>
        <translation>telefonieren, rechts</translation>
    </message>
    <message>
        <source>texting, left hand</source>
        <translation>tippen, links</translation>
    </message>
    <message>
        <source>texting, right hand</source>
        <translation>tippen, rechts</translation>
    </message>
    <message>
        <source>umbrella, left hand</source>
        <translation>Schirm, links</translation>
    </message>
    <message>
        <source>umbrella, right hand</source>
        <translation>Schirm, rechts</translation>
    </message>
    <message>
        <source>coffee, left hand</source>
        <translation>Kaffee, links</translation>
    </message>
    <message>
        <source>coffee, right hand</source>
        <translation>Kaffee, rechts</translation>
    </message>
    <message>
        <source>sandwich, left hand</source>
        <translation>Sandwich, links</translation>
    </message>
    <message>
        <source>sandwich, right hand</source>
        <translation>Sandwich, rechts</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>trocken</translation>
    </message>
    <message>
        <source>moist</source>
        <translation>feucht</translation>
    </message>
    <message>
        <source>wet with puddles</source>
        <translation>nass mit Pfützen</translation>
    </message>
    <message>
        <source>slightly flooded</source>
        <translation>leicht überflutet</translation>
    </message>
    <message>
        <source>deeply flooded</source>
        <translation>stark überflutet</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>wolkenlos</translation>
    </message>
    <message>
        <source>cloudy</source>
        <translation>bewölkt</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>bedeckt</translation>
    </message>
    <message>
        <source>rainy</source>
        <translation>regnerisch</translation>
    </message>
    <message>
        <source>no sky</source>
        <translation>kein Himmel</translation>
    </message>
    <message>
        <source>0 oktas</source>
        <translation>0 Achtel</translation>
    </message>
    <message>
        <source>1 okta</source>
        <translation>1 Achtel</translation>
    </message>
    <message>
        <source>2 oktas</source>
        <translation>2 Achtel</translation>
    </message>
    <message>
        <source>3 oktas</source>
        <translation>3 Achtel</translation>
    </message>
    <message>
        <source>4 oktas</source>
        <translation>4 Achtel</translation>
    </message>
    <message>
        <source>5 oktas</source>
        <translation>5 Achtel</translation>
    </message>
    <message>
        <source>6 oktas</source>
        <translation>6 Achtel</translation>
    </message>
    <message>
        <source>7 oktas</source>
        <translation>7 Achtel</translation>
    </message>
    <message>
        <source>8 oktas</source>
        <translation>8 Achtel</translation>
    </message>
    <message>
        <source>sky obscured</source>
        <translation>Himmel nicht erkennbar</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>geradeaus</translation>
    </message>
    <message>
        <source>across</source>
        <translation>über den Gegenverkehr</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>assertive</source>
        <translation>forsch</translation>
    </message>
    <message>
        <source>closure</source>
        <translation>Sperrung</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>starr</translation>
    </message>
    <message>
        <source>similarity</source>
        <translation>Helmert</translation>
    </message>
    <message>
        <source>along the slope</source>
        <translation>schräg</translation>
    </message>
    <message>
        <source>level</source>
        <translation>waagerecht</translation>
    </message>
</context>
<context>
    <name>DocumentCommands</name>
    <message>
        <source>Save the scenario first, so that it can name the catalog&apos;s folder.</source>
        <translation>Speichern Sie zuerst das Szenario, damit es den Ordner des Katalogs angeben kann.</translation>
    </message>
    <message>
        <source>New Catalog</source>
        <translation>Neuer Katalog</translation>
    </message>
    <message>
        <source>Catalogs (*.xosc)</source>
        <translation>Kataloge (*.xosc)</translation>
    </message>
    <message>
        <source>Add a catalog</source>
        <translation>Katalog hinzufügen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>New Catal&amp;og</source>
        <translation>Neuer Katalo&amp;g</translation>
    </message>
</context>
<context>
    <name>ElementRows</name>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>in the catalog</source>
        <translation>im Katalog</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Angabe als</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>Alle %1…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>EntityProfile</name>
    <message>
        <source>(none)</source>
        <translation>(keines)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation>Sensoren von %1</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Motorway cut-in</source>
        <translation>Autobahn-Einscherer</translation>
    </message>
    <message>
        <source>Pedestrian at a crossing</source>
        <translation>Fußgänger am Überweg</translation>
    </message>
    <message>
        <source>Downtown traffic</source>
        <translation>Innenstadtverkehr</translation>
    </message>
    <message>
        <source>Hidden pedestrian</source>
        <translation>Verdeckter Fußgänger</translation>
    </message>
    <message>
        <source>Robot at a wall</source>
        <translation>Roboter vor einer Wand</translation>
    </message>
    <message>
        <source>Snowy campus</source>
        <translation>Campus im Schnee</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>1.5 km of motorway, with three lanes each way.</source>
        <translation>1,5 km Autobahn mit drei Fahrstreifen je Richtung.</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Stadtstraße</translation>
    </message>
    <message>
        <source>400 m of town street, with parking and a sidewalk on each side.</source>
        <translation>400 m Stadtstraße mit Parkstreifen und Gehweg auf beiden Seiten.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Two streets with sidewalks that cross. The one from west to east has priority.</source>
        <translation>Zwei sich kreuzende Straßen mit Gehwegen. Die West-Ost-Straße hat Vorfahrt.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Innenstadt</translation>
    </message>
    <message>
        <source>Several blocks with signals, crosswalks and parking.</source>
        <translation>Mehrere Blöcke mit Lichtsignalen, Zebrastreifen und Parkplätzen.</translation>
    </message>
    <message>
        <source>My own road…</source>
        <translation>Eigene Straße…</translation>
    </message>
    <message>
        <source>An OpenDRIVE file, which you choose next.</source>
        <translation>Eine OpenDRIVE-Datei, die Sie als Nächstes wählen.</translation>
    </message>
    <message>
        <source>Cut-in</source>
        <translation>Einscheren</translation>
    </message>
    <message>
        <source>A slower car moves into the ego&apos;s lane when the ego comes close.</source>
        <translation>Ein langsameres Auto schert vor dem Ego ein, sobald es näher kommt.</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>Ausscheren</translation>
    </message>
    <message>
        <source>The car ahead leaves the lane at the last moment, and reveals one that stands.</source>
        <translation>Das Auto voraus schert im letzten Moment aus und gibt den Blick auf ein stehendes frei.</translation>
    </message>
    <message>
        <source>Lead braking</source>
        <translation>Vordermann bremst</translation>
    </message>
    <message>
        <source>The car ahead of the ego brakes hard.</source>
        <translation>Das Auto vor dem Ego bremst stark.</translation>
    </message>
    <message>
        <source>Crossing pedestrian</source>
        <translation>Querender Fußgänger</translation>
    </message>
    <message>
        <source>A pedestrian crosses the street, timed to meet the ego.</source>
        <translation>Ein Fußgänger quert die Straße genau dann, wenn das Ego kommt.</translation>
    </message>
    <message>
        <source>Left turn</source>
        <translation>Linksabbiegen</translation>
    </message>
    <message>
        <source>The ego turns left across the path of an oncoming car.</source>
        <translation>Das Ego biegt vor einem entgegenkommenden Auto links ab.</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>Leere Karte</translation>
    </message>
    <message>
        <source>Open ground to draw roads on.</source>
        <translation>Freies Gelände zum Zeichnen von Straßen.</translation>
    </message>
    <message>
        <source>Grid city…</source>
        <translation>Rasterstadt…</translation>
    </message>
    <message>
        <source>Streets, avenues, lights and houses, in as many blocks as you like.</source>
        <translation>Straßen, Hauptstraßen, Lichtsignale und Häuser in beliebig vielen Blöcken.</translation>
    </message>
    <message>
        <source>OpenStreetMap…</source>
        <translation>OpenStreetMap…</translation>
    </message>
    <message>
        <source>A real place, from an .osm or .osm.pbf extract.</source>
        <translation>Ein realer Ort aus einem .osm- oder .osm.pbf-Auszug.</translation>
    </message>
    <message>
        <source>Made-up campus survey</source>
        <translation>Erfundene Campus-Vermessung</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>another</source>
        <translation>jemand</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>There is no finished run to export yet.</source>
        <translation>Es gibt noch keinen fertigen Lauf zum Exportieren.</translation>
    </message>
    <message>
        <source>Folder for simulationOutput.xml and the cyclics</source>
        <translation>Ordner für simulationOutput.xml und die Cyclics</translation>
    </message>
    <message>
        <source>Replace the output in this folder?</source>
        <translation>Die Ausgabe in diesem Ordner ersetzen?</translation>
    </message>
    <message>
        <source>Exporting the run…</source>
        <translation>Der Lauf wird exportiert…</translation>
    </message>
    <message>
        <source>Exported the run to %1</source>
        <translation>Lauf nach %1 exportiert</translation>
    </message>
    <message>
        <source>The run was not exported.</source>
        <translation>Der Lauf wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Name a new folder for the project and all that it refers to</source>
        <translation>Neuen Ordner für das Projekt und alle zugehörigen Dateien angeben</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Ordner:</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>&amp;Packen</translation>
    </message>
    <message>
        <source>%1-packed</source>
        <translation>%1-gepackt</translation>
    </message>
    <message>
        <source>Packing the project</source>
        <translation>Projekt wird gepackt</translation>
    </message>
    <message>
        <source>The project was not packed.</source>
        <translation>Das Projekt wurde nicht gepackt.</translation>
    </message>
    <message>
        <source>Packed the project into %1</source>
        <translation>Projekt nach %1 gepackt</translation>
    </message>
    <message>
        <source>The project was packed, apart from these things.</source>
        <translation>Das Projekt wurde gepackt, bis auf Folgendes.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Twinlane project (*.twinlane)</source>
        <translation>Twinlane-Projekt (*.twinlane)</translation>
    </message>
    <message>
        <source>openPASS file (*.xml)</source>
        <translation>openPASS-Datei (*.xml)</translation>
    </message>
    <message>
        <source>OpenDRIVE road (*.xodr)</source>
        <translation>OpenDRIVE-Straße (*.xodr)</translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario (*.xosc)</source>
        <translation>OpenSCENARIO-Szenario (*.xosc)</translation>
    </message>
</context>
<context>
    <name>Filming</name>
    <message>
        <source>Export a video</source>
        <translation>Video exportieren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Filming…</source>
        <translation>Video wird erstellt…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>JPEG image</source>
        <translation>JPEG-Bild</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>Das Bild wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>No video was made.</source>
        <translation>Es wurde kein Video erstellt.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Defined as</source>
        <translation>Definiert als</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>beim Start</translation>
    </message>
    <message>
        <source>+ Action at the start</source>
        <translation>+ Aktion beim Start</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Speed relative to %1</source>
        <translation>Geschw. relativ zu %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Gap to %1</source>
        <translation>Abstand zu %1</translation>
    </message>
    <message>
        <source>Position kind</source>
        <translation>Positionsart</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>In %1, which other scenarios may use too.</source>
        <translation>In %1, das auch andere Szenarien verwenden können.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Knotenpunkt %1</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Used by %1, such as</source>
        <translation>Verwendet von %1, etwa</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>%1
Priority %2, every %3 ms</source>
        <translation>%1
Priorität %2, alle %3 ms</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 hat Vorrang</translation>
    </message>
    <message>
        <source>%1
Twinlane has no such library.</source>
        <translation>%1
Twinlane hat keine solche Bibliothek.</translation>
    </message>
</context>
<context>
    <name>Handles</name>
    <message>
        <source>Move a position</source>
        <translation>Position verschieben</translation>
    </message>
</context>
<context>
    <name>Happenings</name>
    <message>
        <source>visible</source>
        <translation>sichtbar</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>flashing</source>
        <translation>blinkend</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>Signal %1 shows %2</source>
        <translation>Signal %1 zeigt %2</translation>
    </message>
    <message>
        <source>%1 enters phase %2</source>
        <translation>%1 wechselt in Phase %2</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <comment>a part of the environment, its property and the value</comment>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of an entity and its state</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Lets go of its trailer</source>
        <translation>Kuppelt den Anhänger ab</translation>
    </message>
    <message>
        <source>Tows %1</source>
        <translation>Zieht %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation>Führung: %1</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 auf Straße %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, stopped at %2</source>
        <translation>%1, gestoppt bei %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, bis %2</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder Zoomgeste</translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation>Zum Zeiger zoomen</translation>
    </message>
    <message>
        <source>Right-drag or Alt-drag</source>
        <translation>Rechts ziehen oder Alt+Ziehen</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Ansicht drehen</translation>
    </message>
    <message>
        <source>Middle-drag, Shift+right-drag or Shift+scroll</source>
        <translation>Mitte ziehen, Umschalt+rechts ziehen oder Umschalt+Rollen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Click, Shift-click, drag on the ground</source>
        <translation>Klick, Umschalt+Klick, auf dem Boden ziehen</translation>
    </message>
    <message>
        <source>Select, add to the selection, select in a box</source>
        <translation>Auswählen, Auswahl erweitern, mit Rahmen auswählen</translation>
    </message>
    <message>
        <source>Drag an entity</source>
        <translation>Entität ziehen</translation>
    </message>
    <message>
        <source>Move its start; Ctrl suspends snapping</source>
        <translation>Ihren Start verschieben; mit Strg ohne Einrasten</translation>
    </message>
    <message>
        <source>Right-click a road</source>
        <translation>Rechtsklick auf eine Straße</translation>
    </message>
    <message>
        <source>Add something there, or look from a driver&apos;s seat</source>
        <translation>Dort etwas hinzufügen oder vom Fahrersitz aus schauen</translation>
    </message>
    <message>
        <source>V, P, X</source>
        <translation>V, P, X</translation>
    </message>
    <message>
        <source>Add a vehicle, a pedestrian, an object</source>
        <translation>Fahrzeug, Fußgänger, Objekt hinzufügen</translation>
    </message>
    <message>
        <source>R, J, M</source>
        <translation>R, J, M</translation>
    </message>
    <message>
        <source>Give an entity a route, a trajectory, a meeting with another</source>
        <translation>Einer Entität Route, Trajektorie, Begegnung geben</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+4</source>
        <translation>Strg+1 bis Strg+4</translation>
    </message>
    <message>
        <source>The Roads, Scenario, Profiles and Twin workspaces</source>
        <translation>Arbeitsbereiche Straßen, Szenario, Profile und Zwilling</translation>
    </message>
    <message>
        <source>N, C, K</source>
        <translation>N, C, K</translation>
    </message>
    <message>
        <source>Draw a road, draw a roundabout, split a road</source>
        <translation>Straße zeichnen, Kreisverkehr zeichnen, Straße teilen</translation>
    </message>
    <message>
        <source>L, U, G, E</source>
        <translation>L, U, G, E</translation>
    </message>
    <message>
        <source>Edit lanes, edit turns, add signs and objects, measure</source>
        <translation>Fahrstreifen, Abbiegen, Schilder und Objekte, Messen</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Set the numbers of vehicles and pedestrians</source>
        <translation>Anzahl der Fahrzeuge und Fußgänger festlegen</translation>
    </message>
    <message>
        <source>B, O, H</source>
        <translation>B, O, H</translation>
    </message>
    <message>
        <source>Block a lane, add a flow, paint the heat map</source>
        <translation>Fahrstreifen blockieren, Strom hinzufügen, Heatmap malen</translation>
    </message>
    <message>
        <source>W, then the arrow keys</source>
        <translation>W, dann Pfeiltasten</translation>
    </message>
    <message>
        <source>Take the wheel of the selected vehicle</source>
        <translation>Steuer des ausgewählten Fahrzeugs übernehmen</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>The plots or the diagram of the selection</source>
        <translation>Kurven oder Diagramm der Auswahl</translation>
    </message>
    <message>
        <source>F, Shift+F</source>
        <translation>F, Umschalt+F</translation>
    </message>
    <message>
        <source>Frame the selection and travel with it, frame all</source>
        <translation>Auswahl zeigen und begleiten, alles zeigen</translation>
    </message>
    <message>
        <source>1, 2, 3</source>
        <translation>1, 2, 3</translation>
    </message>
    <message>
        <source>3D, plan and follow camera</source>
        <translation>3D-Kamera, Draufsicht und Folgekamera</translation>
    </message>
    <message>
        <source>A, or right-click a track</source>
        <translation>A oder Rechtsklick auf eine Spur</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Drag a bar, or its end</source>
        <translation>Balken oder sein Ende ziehen</translation>
    </message>
    <message>
        <source>Change when it starts, or how long it takes</source>
        <translation>Beginn oder Dauer ändern</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Left, Right; with Shift</source>
        <translation>Links, Rechts; mit Umschalt</translation>
    </message>
    <message>
        <source>One step; one second</source>
        <translation>Ein Schritt; eine Sekunde</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Komma, Punkt</translation>
    </message>
    <message>
        <source>Previous and next event</source>
        <translation>Voriges und nächstes Ereignis</translation>
    </message>
    <message>
        <source>[, ] and \, or Shift-drag on the ruler; Ctrl+B</source>
        <translation>[, ] und \ oder Umschalt+Ziehen im Lineal; Strg+B</translation>
    </message>
    <message>
        <source>Set and clear the loop; add a bookmark</source>
        <translation>Schleife setzen und aufheben; Lesezeichen setzen</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Auf, Ab</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Ctrl+Space, or Pause</source>
        <translation>Strg+Leertaste oder Pause</translation>
    </message>
    <message>
        <source>Stop a real robot and its twin</source>
        <translation>Realen Roboter und seinen Zwilling stoppen</translation>
    </message>
    <message>
        <source>Ctrl+wheel on the timeline</source>
        <translation>Strg+Mausrad auf der Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation>Zeitachse zoomen</translation>
    </message>
    <message>
        <source>F2; Ctrl+C, X, V, D</source>
        <translation>F2; Strg+C, X, V, D</translation>
    </message>
    <message>
        <source>Rename; copy, cut, paste, duplicate</source>
        <translation>Umbenennen; kopieren, ausschneiden, einfügen, duplizieren</translation>
    </message>
    <message>
        <source>Right-click a field</source>
        <translation>Rechtsklick auf ein Feld</translation>
    </message>
    <message>
        <source>Make it a parameter, or unset it</source>
        <translation>Zum Parameter machen oder leeren</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Strg+U</translation>
    </message>
    <message>
        <source>Show the XML source</source>
        <translation>XML-Quelltext zeigen</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Strg+K</translation>
    </message>
    <message>
        <source>Find any command, entity, parameter or road</source>
        <translation>Befehl, Entität, Parameter oder Straße suchen</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Maus und Tasten</translation>
    </message>
    <message>
        <source>About Twinlane</source>
        <translation>Über Twinlane</translation>
    </message>
    <message>
        <source>&lt;b&gt;Twinlane %1&lt;/b&gt;&lt;p&gt;A scenario editor and visualizer for testing automated vehicles and mobile robots.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, without any warranty.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Twinlane %1&lt;/b&gt;&lt;p&gt;Ein Editor und Betrachter für Szenarien zum Testen automatisierter Fahrzeuge und mobiler Roboter.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3, ohne jede Gewährleistung.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>The manual is not installed. It belongs in share/doc/twinlane.</source>
        <translation>Das Handbuch ist nicht installiert. Es gehört nach share/doc/twinlane.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>for no vehicles</source>
        <translation>für keine Fahrzeuge</translation>
    </message>
    <message>
        <source>from road %1</source>
        <translation>aus Straße %1</translation>
    </message>
    <message>
        <source>Select one agent that is in the scene at the playhead.</source>
        <translation>Wählen Sie einen Agenten, der an der Abspielposition in der Szene ist.</translation>
    </message>
    <message>
        <source>Set a speed in mid-run</source>
        <translation>Geschwindigkeit im Lauf setzen</translation>
    </message>
    <message>
        <source>Set a speed</source>
        <translation>Geschwindigkeit setzen</translation>
    </message>
    <message>
        <source>Speed of %1 from %2 on, in km/h</source>
        <translation>Geschwindigkeit von %1 ab %2, in km/h</translation>
    </message>
    <message>
        <source>Remove an agent in mid-run</source>
        <translation>Agenten im Lauf entfernen</translation>
    </message>
    <message>
        <source>Click a signal first. Signals work once there is traffic.</source>
        <translation>Klicken Sie zuerst auf ein Signal. Signale arbeiten, sobald es Verkehr gibt.</translation>
    </message>
    <message>
        <source>Hold a signal</source>
        <translation>Signal halten</translation>
    </message>
    <message>
        <source>Phase %1: green %2</source>
        <translation>Phase %1: Grün %2</translation>
    </message>
    <message>
        <source>All red</source>
        <translation>Alles rot</translation>
    </message>
    <message>
        <source>Bookmark at %1</source>
        <translation>Lesezeichen bei %1</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Lesezeichen %1</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lesezeichen setzen</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>It has %1, and begins at %2 of this run.</source>
        <translation>Es enthält %1 und beginnt bei %2 dieses Laufs.</translation>
    </message>
    <message>
        <source>It was run, but what happened here does not recur in it.</source>
        <translation>Es wurde simuliert, doch das Geschehen wiederholt sich darin nicht.</translation>
    </message>
    <message>
        <source>When it is run, the near miss recurs at %1, with %2. The original has %3.</source>
        <translation>In seinem Lauf wiederholt sich der Beinaheunfall bei %1, mit %2. Im Original: %3.</translation>
    </message>
    <message>
        <source>When it is run, the collision recurs at %1, with %2. The original has %3.</source>
        <translation>In seinem Lauf wiederholt sich die Kollision bei %1, mit %2. Im Original: %3.</translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Twinlane recording</source>
        <translation>Twinlane-Aufzeichnung</translation>
    </message>
    <message>
        <source>The recording was not saved.</source>
        <translation>Die Aufzeichnung wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Saving the recording…</source>
        <translation>Aufzeichnung wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The recording was not saved in full.</source>
        <translation>Die Aufzeichnung wurde nicht vollständig gespeichert.</translation>
    </message>
    <message>
        <source>Compare with a recording</source>
        <translation>Mit Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Twinlane recordings (*.tlrec)</source>
        <translation>Twinlane-Aufzeichnungen (*.tlrec)</translation>
    </message>
    <message>
        <source>Opening the recording…</source>
        <translation>Aufzeichnung wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Choose a near miss or a collision first: on the timeline&apos;s ruler, or among the events.</source>
        <translation>Wählen Sie zuerst einen Beinaheunfall oder eine Kollision: im Lineal der Zeitleiste oder unter den Ereignissen.</translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation>Als Szenario extrahieren</translation>
    </message>
    <message>
        <source>near-miss</source>
        <translation>beinaheunfall</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>kollision</translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario</source>
        <translation>OpenSCENARIO-Szenario</translation>
    </message>
    <message>
        <source>Nothing was extracted.</source>
        <translation>Es wurde nichts extrahiert.</translation>
    </message>
    <message>
        <source>When it is run, the near miss recurs at %1, with %2 as in the original.</source>
        <translation>In seinem Lauf wiederholt sich der Beinaheunfall bei %1, mit %2 wie im Original.</translation>
    </message>
    <message>
        <source>When it is run, the collision recurs at %1, with %2 as in the original.</source>
        <translation>In seinem Lauf wiederholt sich die Kollision bei %1, mit %2 wie im Original.</translation>
    </message>
    <message>
        <source>Extracting the scenario…</source>
        <translation>Das Szenario wird extrahiert…</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Lateral</source>
        <translation>Quer</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Beleuchtung</translation>
    </message>
    <message>
        <source>Longitudinal</source>
        <translation>Längs</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Along route</source>
        <translation>Entlang der Route</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>Luftdruck</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Azimut</translation>
    </message>
    <message>
        <source>Azimuth offset</source>
        <translation>Azimutversatz</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>All red</source>
        <translation>Alles rot</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Wolken</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>Fortlaufend</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuert</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bezugssystem</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>Curvature change</source>
        <translation>Krümmungsrate</translation>
    </message>
    <message>
        <source>End curvature</source>
        <translation>Endkrümmung</translation>
    </message>
    <message>
        <source>Start curvature</source>
        <translation>Startkrümmung</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Lanes aside</source>
        <translation>Streifen daneben</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Datum und Zeit</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzug</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Hinten</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>Zeiten sind</translation>
    </message>
    <message>
        <source>Distance ds</source>
        <translation>Abstand ds</translation>
    </message>
    <message>
        <source>Along the lane</source>
        <translation>Längs des Streifens</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Angabe als</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Höhenwinkel</translation>
    </message>
    <message>
        <source>Entities follow</source>
        <translation>Entitäten folgen</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Erwartungswert</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Off for</source>
        <translation>Aus für</translation>
    </message>
    <message>
        <source>On for</source>
        <translation>An für</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Folgemodus</translation>
    </message>
    <message>
        <source>Between boxes</source>
        <translation>Zwischen Boxen</translation>
    </message>
    <message>
        <source>Friction factor</source>
        <translation>Reibfaktor</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Geste</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>Heading offset</source>
        <translation>Kursversatz</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Illuminance</source>
        <translation>Beleuchtungsstärke</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Start bei</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Innenradius</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Knotenpunkt</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Lane offset</source>
        <translation>Querversatz</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Latitude in °</source>
        <translation>Breite in °</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Longitude in °</source>
        <translation>Länge in °</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Acceleration jerk</source>
        <translation>Anfahrruck</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Braking jerk</source>
        <translation>Bremsruck</translation>
    </message>
    <message>
        <source>Fastest change</source>
        <translation>Max. Änderung</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchstgeschw.</translation>
    </message>
    <message>
        <source>Steering angle</source>
        <translation>Lenkwinkel</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Max. Moment</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Ausführungen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-Modell</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entitäten</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Entgegen</translation>
    </message>
    <message>
        <source>Opposite lanes</source>
        <translation>Gegenrichtung</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Share parked</source>
        <translation>Anteil geparkt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Along the route</source>
        <translation>Entlang der Route</translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation>Pedal</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Fahrstil</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Position x</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>Position z</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Wankwinkel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufalls-Seed</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Major version</source>
        <translation>Hauptversion</translation>
    </message>
    <message>
        <source>Minor version</source>
        <translation>Nebenversion</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Routenwahl</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Position s</source>
        <translation>Position s</translation>
    </message>
    <message>
        <source>Same way</source>
        <translation>Gleiche Richtung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Add triggering</source>
        <translation>Auch auslösende</translation>
    </message>
    <message>
        <source>Half length</source>
        <translation>Halbe Länge</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Halbe Breite</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>SPDX id</source>
        <translation>SPDX-ID</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Bezug</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Startzeit</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Lenkung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step width</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Stoppzeit</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Final offset</source>
        <translation>Endversatz</translation>
    </message>
    <message>
        <source>Master&apos;s tolerance</source>
        <translation>Master-Toleranz</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>Time offset</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Track width</source>
        <translation>Spurweite</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Traffic name</source>
        <translation>Verkehrsname</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Anhänger</translation>
    </message>
    <message>
        <source>Transition time</source>
        <translation>Übergangszeit</translation>
    </message>
    <message>
        <source>Met by</source>
        <translation>Erfüllt durch</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>Own animation</source>
        <translation>Eigene Animation</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Road level</source>
        <translation>Straßenebene</translation>
    </message>
    <message>
        <source>Visual range</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>Wheel diameter</source>
        <translation>Raddurchmesser</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Absolute speed</source>
        <translation>Absolute Geschw.</translation>
    </message>
    <message>
        <source>Absolute lane</source>
        <translation>Absoluter Fahrstreifen</translation>
    </message>
    <message>
        <source>Absolute offset</source>
        <translation>Absoluter Versatz</translation>
    </message>
    <message>
        <source>Acquire position</source>
        <translation>Position anfahren</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Akt</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Aktionen</translation>
    </message>
    <message>
        <source>Activate controller</source>
        <translation>Controller aktivieren</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Akteure</translation>
    </message>
    <message>
        <source>Added agent</source>
        <translation>Eingesetzter Agent</translation>
    </message>
    <message>
        <source>Add entity</source>
        <translation>Entität hinzufügen</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>Wert addieren</translation>
    </message>
    <message>
        <source>Additional axle</source>
        <translation>Zusatzachse</translation>
    </message>
    <message>
        <source>Animation file</source>
        <translation>Animationsdatei</translation>
    </message>
    <message>
        <source>Animation state</source>
        <translation>Animationszustand</translation>
    </message>
    <message>
        <source>Animation type</source>
        <translation>Animationstyp</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Assign controller</source>
        <translation>Controller zuweisen</translation>
    </message>
    <message>
        <source>Assign route</source>
        <translation>Route zuweisen</translation>
    </message>
    <message>
        <source>Automatic gear</source>
        <translation>Automatikgang</translation>
    </message>
    <message>
        <source>Axles</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Hüllquader</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Brake force</source>
        <translation>Bremskraft</translation>
    </message>
    <message>
        <source>Brake percent</source>
        <translation>Bremse in Prozent</translation>
    </message>
    <message>
        <source>By entity</source>
        <translation>Nach Entität</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By value</source>
        <translation>Nach Wert</translation>
    </message>
    <message>
        <source>Catalog locations</source>
        <translation>Katalogordner</translation>
    </message>
    <message>
        <source>From a catalog</source>
        <translation>Aus einem Katalog</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Central object</source>
        <translation>Zentrales Objekt</translation>
    </message>
    <message>
        <source>Clothoid</source>
        <translation>Klothoide</translation>
    </message>
    <message>
        <source>Clothoid spline</source>
        <translation>Klothoiden-Spline</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Kupplung</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>CMYK</source>
        <translation>CMYK</translation>
    </message>
    <message>
        <source>RGB</source>
        <translation>RGB</translation>
    </message>
    <message>
        <source>Component animation</source>
        <translation>Bauteilanimation</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Condition group</source>
        <translation>Bedingungsgruppe</translation>
    </message>
    <message>
        <source>Connect trailer</source>
        <translation>Anhänger ankuppeln</translation>
    </message>
    <message>
        <source>Allowed range</source>
        <translation>Erlaubter Bereich</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Controller definition</source>
        <translation>Controller-Definition</translation>
    </message>
    <message>
        <source>Controller catalog</source>
        <translation>Controller-Katalog</translation>
    </message>
    <message>
        <source>Controller distribution</source>
        <translation>Controller-Verteilung</translation>
    </message>
    <message>
        <source>Custom command</source>
        <translation>Eigener Befehl</translation>
    </message>
    <message>
        <source>Custom content</source>
        <translation>Eigener Inhalt</translation>
    </message>
    <message>
        <source>Delete entity</source>
        <translation>Entität löschen</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>Deterministisch</translation>
    </message>
    <message>
        <source>Deterministic multi parameter distribution</source>
        <translation>Deterministische Mehrparameterverteilung</translation>
    </message>
    <message>
        <source>Deterministic single parameter distribution</source>
        <translation>Deterministische Einzelparameterverteilung</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Abmessungen</translation>
    </message>
    <message>
        <source>Direction of travel distribution</source>
        <translation>Fahrtrichtungsverteilung</translation>
    </message>
    <message>
        <source>Disconnect trailer</source>
        <translation>Anhänger abkuppeln</translation>
    </message>
    <message>
        <source>Distribution range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Distribution set</source>
        <translation>Wertemenge</translation>
    </message>
    <message>
        <source>Dome file</source>
        <translation>Himmelsdatei</translation>
    </message>
    <message>
        <source>Dome image</source>
        <translation>Himmelsbild</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>End of road</source>
        <translation>Straßenende</translation>
    </message>
    <message>
        <source>Add or delete an entity</source>
        <translation>Entität hinzufügen oder löschen</translation>
    </message>
    <message>
        <source>Entity distribution</source>
        <translation>Entitätenverteilung</translation>
    </message>
    <message>
        <source>Entity selection</source>
        <translation>Entitätenauswahl</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umwelt</translation>
    </message>
    <message>
        <source>Environment catalog</source>
        <translation>Umweltkatalog</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>External object</source>
        <translation>Externes Objekt</translation>
    </message>
    <message>
        <source>File header</source>
        <translation>Dateikopf</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Verkehrsstrom</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Follow trajectory</source>
        <translation>Trajektorie folgen</translation>
    </message>
    <message>
        <source>From current entity</source>
        <translation>Aus aktueller Entität</translation>
    </message>
    <message>
        <source>From lane coordinates</source>
        <translation>Aus Fahrstreifenkoordinaten</translation>
    </message>
    <message>
        <source>From road coordinates</source>
        <translation>Aus Straßenkoordinaten</translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation>Vorderachse</translation>
    </message>
    <message>
        <source>Geographic position</source>
        <translation>Geografische Position</translation>
    </message>
    <message>
        <source>Global action</source>
        <translation>Globale Aktion</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Held signal</source>
        <translation>Gehaltenes Signal</translation>
    </message>
    <message>
        <source>Place on the route</source>
        <translation>Ort auf der Route</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>Init</translation>
    </message>
    <message>
        <source>Initial speed range</source>
        <translation>Startgeschw.-Bereich</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Lane change</source>
        <translation>Fahrstreifenwechsel</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dynamik</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Lane position</source>
        <translation>Fahrstreifenposition</translation>
    </message>
    <message>
        <source>Lateral distance</source>
        <translation>Seitenabstand</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Light state</source>
        <translation>Lichtzustand</translation>
    </message>
    <message>
        <source>Light type</source>
        <translation>Lichttyp</translation>
    </message>
    <message>
        <source>Log normal distribution</source>
        <translation>Lognormalverteilung</translation>
    </message>
    <message>
        <source>Road file</source>
        <translation>Straßendatei</translation>
    </message>
    <message>
        <source>Longitudinal distance</source>
        <translation>Längsabstand</translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Maneuver catalog</source>
        <translation>Manöverkatalog</translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation>Manövergruppe</translation>
    </message>
    <message>
        <source>Manual gear</source>
        <translation>Manueller Gang</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Object catalog</source>
        <translation>Objektkatalog</translation>
    </message>
    <message>
        <source>Modify</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>Monitore</translation>
    </message>
    <message>
        <source>Multiply by value</source>
        <translation>Mit Wert multiplizieren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Normalverteilung</translation>
    </message>
    <message>
        <source>NURBS</source>
        <translation>NURBS</translation>
    </message>
    <message>
        <source>Offroad</source>
        <translation>Abseits der Straße</translation>
    </message>
    <message>
        <source>OpenSCENARIO</source>
        <translation>OpenSCENARIO</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Override controls</source>
        <translation>Bedienung übersteuern</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Zuweisung</translation>
    </message>
    <message>
        <source>Parameter values</source>
        <translation>Parameterwerte</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameter value distribution</source>
        <translation>Parameterwertverteilung</translation>
    </message>
    <message>
        <source>Parameter value set</source>
        <translation>Parameterwertesatz</translation>
    </message>
    <message>
        <source>Parking brake</source>
        <translation>Feststellbremse</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Pedestrian animation</source>
        <translation>Fußgängeranimation</translation>
    </message>
    <message>
        <source>Pedestrian catalog</source>
        <translation>Fußgängerkatalog</translation>
    </message>
    <message>
        <source>Pedestrian gesture</source>
        <translation>Fußgängergeste</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Fahrleistung</translation>
    </message>
    <message>
        <source>Poisson distribution</source>
        <translation>Poisson-Verteilung</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Polylinie</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Startposition</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Niederschlag</translation>
    </message>
    <message>
        <source>Actions of an entity</source>
        <translation>Aktionen einer Entität</translation>
    </message>
    <message>
        <source>Probability distribution set</source>
        <translation>Gewichtete Wertemenge</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Random route</source>
        <translation>Zufallsroute</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Reach position</source>
        <translation>Position erreichen</translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation>Hinterachse</translation>
    </message>
    <message>
        <source>Relative angle</source>
        <translation>Relativer Winkel</translation>
    </message>
    <message>
        <source>Relative clearance</source>
        <translation>Relativer Freiraum</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>Relativer Abstand</translation>
    </message>
    <message>
        <source>Relative lane position</source>
        <translation>Relative Fahrstreifenposition</translation>
    </message>
    <message>
        <source>Lane range</source>
        <translation>Fahrstreifenbereich</translation>
    </message>
    <message>
        <source>Relative object position</source>
        <translation>Relative Objektposition</translation>
    </message>
    <message>
        <source>Relative road position</source>
        <translation>Relative Straßenposition</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>Relative Geschw.</translation>
    </message>
    <message>
        <source>Relative speed to master</source>
        <translation>Geschw. relativ zum Master</translation>
    </message>
    <message>
        <source>Relative lane</source>
        <translation>Relativer Fahrstreifen</translation>
    </message>
    <message>
        <source>Relative offset</source>
        <translation>Relativer Versatz</translation>
    </message>
    <message>
        <source>Relative world position</source>
        <translation>Relative Weltposition</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Herausnahme</translation>
    </message>
    <message>
        <source>Road condition</source>
        <translation>Straßenzustand</translation>
    </message>
    <message>
        <source>Road cursor</source>
        <translation>Straßencursor</translation>
    </message>
    <message>
        <source>Road network</source>
        <translation>Straßennetz</translation>
    </message>
    <message>
        <source>Road position</source>
        <translation>Straßenposition</translation>
    </message>
    <message>
        <source>Road range</source>
        <translation>Straßenbereich</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Route catalog</source>
        <translation>Routenkatalog</translation>
    </message>
    <message>
        <source>Route position</source>
        <translation>Routenposition</translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation>Szenariodatei</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Scene file</source>
        <translation>Szenendatei</translation>
    </message>
    <message>
        <source>Sensor reference</source>
        <translation>Sensorverweis</translation>
    </message>
    <message>
        <source>Sensor reference set</source>
        <translation>Sensorverweise</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Set monitor</source>
        <translation>Monitor setzen</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Geschw. setzen</translation>
    </message>
    <message>
        <source>Simulation time</source>
        <translation>Simulationszeit</translation>
    </message>
    <message>
        <source>Speed profile</source>
        <translation>Geschwindigkeitsprofil</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Start trigger</source>
        <translation>Starttrigger</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Lenkrad</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>Stochastisch</translation>
    </message>
    <message>
        <source>Stochastic distribution</source>
        <translation>Stochastische Verteilung</translation>
    </message>
    <message>
        <source>Stop trigger</source>
        <translation>Stopptrigger</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Storyboard</translation>
    </message>
    <message>
        <source>Story element&apos;s state</source>
        <translation>Zustand eines Story-Elements</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Synchronize</source>
        <translation>Synchronisieren</translation>
    </message>
    <message>
        <source>At the wheel</source>
        <translation>Am Steuer</translation>
    </message>
    <message>
        <source>Steady for a distance</source>
        <translation>Konstant über Strecke</translation>
    </message>
    <message>
        <source>Target position</source>
        <translation>Zielposition</translation>
    </message>
    <message>
        <source>Master&apos;s target position</source>
        <translation>Zielposition des Masters</translation>
    </message>
    <message>
        <source>Steady for a time</source>
        <translation>Konstant über Zeit</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportieren</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Gaspedal</translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Time reference</source>
        <translation>Zeitbezug</translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation>Zeit bis Kollision</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Zeitvorgabe</translation>
    </message>
    <message>
        <source>Traffic area</source>
        <translation>Verkehrsgebiet</translation>
    </message>
    <message>
        <source>Traffic definition</source>
        <translation>Verkehrsdefinition</translation>
    </message>
    <message>
        <source>Traffic distribution</source>
        <translation>Verkehrsverteilung</translation>
    </message>
    <message>
        <source>Traffic signal</source>
        <translation>Lichtsignal</translation>
    </message>
    <message>
        <source>Signal state</source>
        <translation>Signalzustand</translation>
    </message>
    <message>
        <source>Signal controller</source>
        <translation>Signalsteuerung</translation>
    </message>
    <message>
        <source>Signal phase</source>
        <translation>Signalphase</translation>
    </message>
    <message>
        <source>Group state</source>
        <translation>Gruppenzustand</translation>
    </message>
    <message>
        <source>Signal controllers</source>
        <translation>Signalsteuerungen</translation>
    </message>
    <message>
        <source>Traffic sink</source>
        <translation>Verkehrssenke</translation>
    </message>
    <message>
        <source>Traffic source</source>
        <translation>Verkehrsquelle</translation>
    </message>
    <message>
        <source>Traffic stop</source>
        <translation>Verkehrsende</translation>
    </message>
    <message>
        <source>Traffic swarm</source>
        <translation>Verkehrsschwarm</translation>
    </message>
    <message>
        <source>Trailer coupler</source>
        <translation>Zugöse</translation>
    </message>
    <message>
        <source>Trailer hitch</source>
        <translation>Anhängerkupplung</translation>
    </message>
    <message>
        <source>Another entity</source>
        <translation>Andere Entität</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajektorie</translation>
    </message>
    <message>
        <source>Trajectory catalog</source>
        <translation>Trajektorienkatalog</translation>
    </message>
    <message>
        <source>Trajectory position</source>
        <translation>Trajektorienposition</translation>
    </message>
    <message>
        <source>Travelled distance</source>
        <translation>Gefahrene Strecke</translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation>Auslösende Entitäten</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>Gleichverteilung</translation>
    </message>
    <message>
        <source>Used area</source>
        <translation>Genutztes Gebiet</translation>
    </message>
    <message>
        <source>User-defined action</source>
        <translation>Eigene Aktion</translation>
    </message>
    <message>
        <source>User defined animation</source>
        <translation>Eigene Animation</translation>
    </message>
    <message>
        <source>User defined component</source>
        <translation>Eigenes Bauteil</translation>
    </message>
    <message>
        <source>User defined distribution</source>
        <translation>Eigene Verteilung</translation>
    </message>
    <message>
        <source>User defined light</source>
        <translation>Eigenes Licht</translation>
    </message>
    <message>
        <source>User defined value</source>
        <translation>Eigener Wert</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Value set distribution</source>
        <translation>Wertesatzverteilung</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Vehicle catalog</source>
        <translation>Fahrzeugkatalog</translation>
    </message>
    <message>
        <source>Vehicle category distribution</source>
        <translation>Fahrzeugkategorien-Verteilung</translation>
    </message>
    <message>
        <source>Vehicle component</source>
        <translation>Fahrzeugbauteil</translation>
    </message>
    <message>
        <source>Vehicle light</source>
        <translation>Fahrzeuglicht</translation>
    </message>
    <message>
        <source>Vehicle role distribution</source>
        <translation>Fahrzeugrollen-Verteilung</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Stützpunkt</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Wegpunkt</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>World position</source>
        <translation>Weltposition</translation>
    </message>
    <message>
        <source>Acts</source>
        <translation>Akte</translation>
    </message>
    <message>
        <source>From catalogs</source>
        <translation>Aus Katalogen</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Kontrollpunkte</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umwelten</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Maneuvers</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Maneuver groups</source>
        <translation>Manövergruppen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Routen</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Trajektorien</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Stützpunkte</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Lateral module</source>
        <translation>Quermodul</translation>
    </message>
    <message>
        <source>Longitudinal module</source>
        <translation>Längsmodul</translation>
    </message>
    <message>
        <source>Hands back at the end</source>
        <translation>Gibt am Ende ab</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Side margin</source>
        <translation>Rand seitlich</translation>
    </message>
    <message>
        <source>Front margin</source>
        <translation>Rand vorn</translation>
    </message>
    <message>
        <source>Cornering stiffness</source>
        <translation>Schräglaufsteifigkeit</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Cannot be overridden</source>
        <translation>Nicht übersteuerbar</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation>Ausfallwahrsch.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibwert</translation>
    </message>
    <message>
        <source>Homogeneity</source>
        <translation>Homogenität</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Share of the limit</source>
        <translation>Anteil am Limit</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Mindestabstand</translation>
    </message>
    <message>
        <source>From a speed of</source>
        <translation>Ab Geschw.</translation>
    </message>
    <message>
        <source>Mu</source>
        <translation>My</translation>
    </message>
    <message>
        <source>Opening angle</source>
        <translation>Öffnungswinkel</translation>
    </message>
    <message>
        <source>Overtakes</source>
        <translation>Überholt</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Platoon rate</source>
        <translation>Kolonnenanteil</translation>
    </message>
    <message>
        <source>Agents in inner lanes</source>
        <translation>Agenten auf Innenstreifen</translation>
    </message>
    <message>
        <source>Visible share</source>
        <translation>Sichtbarer Anteil</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>Outer lane only</source>
        <translation>Nur Außenstreifen</translation>
    </message>
    <message>
        <source>Agents in the outer lane</source>
        <translation>Agenten auf Außenstreifen</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>At s</source>
        <translation>Bei s</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>To s</source>
        <translation>Bis s</translation>
    </message>
    <message>
        <source>From s</source>
        <translation>Von s</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Spawnpunkt</translation>
    </message>
    <message>
        <source>Spawn zone</source>
        <translation>Spawnzone</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>TTC</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>Time to the line</source>
        <translation>Zeit bis zur Linie</translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation>Verkehrsgruppen</translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation>Verkehrsregeln</translation>
    </message>
    <message>
        <source>Vehicles per hour and lane</source>
        <translation>Fahrzeuge je Stunde und Streifen</translation>
    </message>
    <message>
        <source>Trajectory file</source>
        <translation>Trajektoriendatei</translation>
    </message>
    <message>
        <source>Speed, in m/s</source>
        <translation>Geschw. in m/s</translation>
    </message>
    <message>
        <source>Desired speed</source>
        <translation>Wunschgeschw.</translation>
    </message>
    <message>
        <source>Visibility, in m</source>
        <translation>Sichtweite in m</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Gierwinkel</translation>
    </message>
    <message>
        <source>Cycle, in ms</source>
        <translation>Zyklus in ms</translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation>Übergabe binnen</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Response, in ms</source>
        <translation>Reaktion in ms</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Bremsmoment</translation>
    </message>
    <message>
        <source>Response delay</source>
        <translation>Ansprechverzögerung</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Rollwiderstand</translation>
    </message>
    <message>
        <source>Detection range</source>
        <translation>Reichweite</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Twinlane is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Twinlane.</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>Grid city</source>
        <translation>Rasterstadt</translation>
    </message>
    <message>
        <source>Streets from south to north</source>
        <translation>Straßen von Süd nach Nord</translation>
    </message>
    <message>
        <source>Streets from west to east</source>
        <translation>Straßen von West nach Ost</translation>
    </message>
    <message>
        <source>Metres between them</source>
        <translation>Abstand in Metern</translation>
    </message>
    <message>
        <source>An avenue every so many</source>
        <translation>Hauptstraße ist jede n-te</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Traffic lights on the avenues</source>
        <translation>Lichtsignale an Hauptstraßen</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Häuser</translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation>Linksverkehr</translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation>OpenStreetMap importieren</translation>
    </message>
    <message>
        <source>Which side of the road does traffic keep to there?</source>
        <translation>Auf welcher Straßenseite wird dort gefahren?</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Roads</source>
        <translation>S&amp;traßen</translation>
    </message>
    <message>
        <source>&amp;Traffic</source>
        <translation>&amp;Verkehr</translation>
    </message>
    <message>
        <source>&amp;Profiles</source>
        <translation>&amp;Profile</translation>
    </message>
    <message>
        <source>Twi&amp;n</source>
        <translation>&amp;Zwilling</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>La&amp;uf</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>Stud&amp;ie</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>&amp;Live</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>Small car</source>
        <translation>Kleinwagen</translation>
    </message>
    <message>
        <source>SUV</source>
        <translation>SUV</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Erwachsener</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation>Rollstuhl</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Reh</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Leitkegel</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Absperrung</translation>
    </message>
    <message>
        <source>Concrete block</source>
        <translation>Betonblock</translation>
    </message>
    <message>
        <source>Bollard</source>
        <translation>Poller</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Make This a Parameter…</source>
        <translation>Zum Parameter machen…</translation>
    </message>
    <message>
        <source>Make a parameter</source>
        <translation>Parameter anlegen</translation>
    </message>
    <message>
        <source>Use a Parameter</source>
        <translation>Parameter verwenden</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Umordnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>%1 leeren</translation>
    </message>
    <message>
        <source>Type, Limits and Uses</source>
        <translation>Typ, Grenzen und Verwendung</translation>
    </message>
    <message>
        <source>Choose the Parameter</source>
        <translation>Parameter wählen</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Nothing to do here</source>
        <translation>Hier gibt es nichts zu tun</translation>
    </message>
</context>
<context>
    <name>Operations</name>
    <message>
        <source>%1 things</source>
        <translation>%1 Elemente</translation>
    </message>
    <message>
        <source>The copy is not quite its original</source>
        <translation>Die Kopie weicht vom Original ab</translation>
    </message>
    <message>
        <source>Pasted: %1.</source>
        <translation>Eingefügt: %1.</translation>
    </message>
    <message>
        <source>This also changed %1, which other scenarios may use.</source>
        <translation>Das hat auch %1 geändert, das andere Szenarien verwenden können.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Deleted %1 and what depended on it. Ctrl+Z brings all back.</source>
        <translation>%1 und alles davon Abhängige gelöscht. Strg+Z holt alles zurück.</translation>
    </message>
    <message>
        <source>Deleted %1, and with it %2, which cannot be empty.</source>
        <translation>%1 gelöscht, und damit auch %2, da dies nicht leer sein darf.</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>%1 kopiert</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied from a scenario.</source>
        <translation>Die Zwischenablage enthält nichts, was aus einem Szenario kopiert wurde.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>At a time</source>
        <translation>Zu einer Zeit</translation>
    </message>
    <message>
        <source>the time {rule:time} {value}</source>
        <translation>die Zeit {value} {rule:time}</translation>
    </message>
    <message>
        <source>Distance to an entity</source>
        <translation>Abstand zu einer Entität</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {entityRef}</source>
        <translation>{who} {rule:distance} {value} von {entityRef} entfernt ist</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {entityRef}</source>
        <translation>{who} {rule:distance} {value} an {entityRef} ist</translation>
    </message>
    <message>
        <source>Distance to a place</source>
        <translation>Abstand zu einem Ort</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {Position}</source>
        <translation>{who} {rule:distance} {value} von {Position} entfernt ist</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {Position}</source>
        <translation>{who} {rule:distance} {value} an {Position} ist</translation>
    </message>
    <message>
        <source>Reaching a place</source>
        <translation>Erreichen eines Orts</translation>
    </message>
    <message>
        <source>{who} is within {tolerance} of {Position}</source>
        <translation>{who} höchstens {tolerance} von {Position} entfernt ist</translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation>Zeit bis Kollision</translation>
    </message>
    <message>
        <source>{who} would hit {target} in {rule} {value}</source>
        <translation>{who} in {rule} {value} mit {target} kollidieren würde</translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>{who} is {rule} {value} behind {entityRef}</source>
        <translation>{who} {rule} {value} hinter {entityRef} ist</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>{who} is {rule:speed} {value}</source>
        <translation>{who} sich {rule:speed} {value} bewegt</translation>
    </message>
    <message>
        <source>After another action or event</source>
        <translation>Nach einer Aktion oder einem Ereignis</translation>
    </message>
    <message>
        <source>{storyboardElementRef} {state:story}</source>
        <translation>{storyboardElementRef} {state:story}</translation>
    </message>
    <message>
        <source>Speed relative to an entity</source>
        <translation>Geschwindigkeit relativ zu einer Entität</translation>
    </message>
    <message>
        <source>{who} is {rule} {value} faster than {entityRef}</source>
        <translation>{who} um {rule} {value} schneller als {entityRef} ist</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>{who} accelerates by {rule} {value}</source>
        <translation>{who} mit {rule} {value} beschleunigt</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>{who} has stood still for {duration}</source>
        <translation>{who} seit {duration} stillsteht</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Gefahrene Strecke</translation>
    </message>
    <message>
        <source>{who} has travelled {value}</source>
        <translation>{who} {value} zurückgelegt hat</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>{who} collides with {target}</source>
        <translation>{who} mit {target} kollidiert</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Abseits der Straße</translation>
    </message>
    <message>
        <source>{who} has been off the road for {duration}</source>
        <translation>{who} seit {duration} abseits der Straße ist</translation>
    </message>
    <message>
        <source>At the end of the road</source>
        <translation>Am Straßenende</translation>
    </message>
    <message>
        <source>{who} has been at the end of the road for {duration}</source>
        <translation>{who} seit {duration} am Straßenende ist</translation>
    </message>
    <message>
        <source>Clear lanes</source>
        <translation>Freie Fahrstreifen</translation>
    </message>
    <message>
        <source>{who} has clear lanes from {distanceBackward} behind to {distanceForward} ahead</source>
        <translation>{who} von {distanceBackward} hinter bis {distanceForward} vor sich freie Fahrstreifen hat</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>{who} has a {angleType} of {angle} give or take {angleTolerance}</source>
        <translation>{who} einen {angleType} von {angle} ± {angleTolerance} hat</translation>
    </message>
    <message>
        <source>Angle relative to an entity</source>
        <translation>Winkel relativ zu einer Entität</translation>
    </message>
    <message>
        <source>{who} differs from {entityRef} in {angleType} by {angle} give or take {angleTolerance}</source>
        <translation>{who} im {angleType} um {angle} ± {angleTolerance} von {entityRef} abweicht</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>the variable {variableRef} is {rule} {value}</source>
        <translation>die Variable {variableRef} {rule} {value} ist</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>the parameter {parameterRef} is {rule} {value}</source>
        <translation>der Parameter {parameterRef} {rule} {value} ist</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>the signal {name} shows {state}</source>
        <translation>das Signal {name} {state} zeigt</translation>
    </message>
    <message>
        <source>Signal controller&apos;s phase</source>
        <translation>Phase einer Signalsteuerung</translation>
    </message>
    <message>
        <source>the signal controller {trafficSignalControllerRef} is in phase {phase}</source>
        <translation>die Signalsteuerung {trafficSignalControllerRef} in Phase {phase} ist</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>the time of day {rule:time} {dateTime}</source>
        <translation>die Tageszeit {dateTime} {rule:time}</translation>
    </message>
    <message>
        <source>User-defined value</source>
        <translation>Eigener Wert</translation>
    </message>
    <message>
        <source>the value named {name} is {rule} {value}</source>
        <translation>der Wert namens {name} {rule} {value} ist</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>weniger als</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>mehr als</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>nicht genau</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>unterschreitet</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>nicht überschreitet</translation>
    </message>
    <message>
        <source>is past</source>
        <translation>überschreitet</translation>
    </message>
    <message>
        <source>reaches</source>
        <translation>erreicht</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>genau trifft</translation>
    </message>
    <message>
        <source>is other than</source>
        <translation>nicht trifft</translation>
    </message>
    <message>
        <source>slower than</source>
        <translation>langsamer als</translation>
    </message>
    <message>
        <source>no faster than</source>
        <translation>nicht schneller als</translation>
    </message>
    <message>
        <source>faster than</source>
        <translation>schneller als</translation>
    </message>
    <message>
        <source>no slower than</source>
        <translation>nicht langsamer als</translation>
    </message>
    <message>
        <source>going exactly</source>
        <translation>mit genau</translation>
    </message>
    <message>
        <source>not going exactly</source>
        <translation>nicht mit genau</translation>
    </message>
    <message>
        <source>within</source>
        <translation>näher als</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>vorbei ist</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>beginnt</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>endet</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>gestoppt wird</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>übersprungen wird</translation>
    </message>
    <message>
        <source>while this holds</source>
        <translation>solange dies gilt</translation>
    </message>
    <message>
        <source>as this begins</source>
        <translation>sobald dies beginnt</translation>
    </message>
    <message>
        <source>as this ends</source>
        <translation>sobald dies endet</translation>
    </message>
    <message>
        <source>as this begins or ends</source>
        <translation>sobald dies beginnt oder endet</translation>
    </message>
    <message>
        <source>between bodies</source>
        <translation>zwischen Körpern</translation>
    </message>
    <message>
        <source>between reference points</source>
        <translation>zwischen Bezugspunkten</translation>
    </message>
    <message>
        <source>by bodies</source>
        <translation>nach Körpern</translation>
    </message>
    <message>
        <source>by reference points</source>
        <translation>nach Bezugspunkten</translation>
    </message>
    <message>
        <source>along the route</source>
        <translation>entlang der Route</translation>
    </message>
    <message>
        <source>in a straight line</source>
        <translation>in Luftlinie</translation>
    </message>
    <message>
        <source>oncoming lanes too</source>
        <translation>auch Gegenrichtung</translation>
    </message>
    <message>
        <source>own direction only</source>
        <translation>nur eigene Richtung</translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation>in jeder Richtung</translation>
    </message>
    <message>
        <source>lengthwise</source>
        <translation>längs</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>quer</translation>
    </message>
    <message>
        <source>on its usual axes</source>
        <translation>in den üblichen Achsen</translation>
    </message>
    <message>
        <source>by its own axes</source>
        <translation>in eigenen Achsen</translation>
    </message>
    <message>
        <source>along the road</source>
        <translation>entlang der Straße</translation>
    </message>
    <message>
        <source>along the lane</source>
        <translation>entlang des Fahrstreifens</translation>
    </message>
    <message>
        <source>along its trajectory</source>
        <translation>entlang der Trajektorie</translation>
    </message>
    <message>
        <source>by the world&apos;s axes</source>
        <translation>in Weltachsen</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vertikal</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>Nickwinkel</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>Wankwinkel</translation>
    </message>
    <message>
        <source>by any route</source>
        <translation>auf beliebiger Route</translation>
    </message>
    <message>
        <source>by its own route</source>
        <translation>auf eigener Route</translation>
    </message>
    <message>
        <source>by the shortest route</source>
        <translation>auf kürzester Route</translation>
    </message>
    <message>
        <source>by the fastest route</source>
        <translation>auf schnellster Route</translation>
    </message>
    <message>
        <source>by the fewest junctions</source>
        <translation>über die wenigsten Knotenpunkte</translation>
    </message>
    <message>
        <source>any vehicle</source>
        <translation>einem Fahrzeug</translation>
    </message>
    <message>
        <source>any pedestrian</source>
        <translation>einem Fußgänger</translation>
    </message>
    <message>
        <source>any object</source>
        <translation>einem Objekt</translation>
    </message>
    <message>
        <source>any external object</source>
        <translation>einem externen Objekt</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Trajektorie</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Treffen</translation>
    </message>
</context>
<context>
    <name>Plottables</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>heading error</source>
        <translation>Kursfehler</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>Gaspedal</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>steering wheel</source>
        <translation>Lenkrad</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>Krümmung</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/m</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>Echos</translation>
    </message>
    <message>
        <source>distance ahead</source>
        <translation>Abstand voraus</translation>
    </message>
    <message>
        <source>turn rate</source>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>Offset in the lane</source>
        <translation>Ablage im Fahrstreifen</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Gaspedal</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Bremse</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Lenkrad</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>Zeitlücke</translation>
    </message>
    <message>
        <source>TTC</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2, %3</source>
        <translation>%1 · %2, %3</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>ProfileCommands</name>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1 (neu)</translation>
    </message>
    <message>
        <source>Start with the &amp;Built-in Profiles</source>
        <translation>Mit &amp;integrierten Profilen beginnen</translation>
    </message>
    <message>
        <source>&amp;Use a Profiles Catalog…</source>
        <translation>Profil&amp;katalog verwenden…</translation>
    </message>
    <message>
        <source>&amp;Export openPASS Output…</source>
        <translation>&amp;openPASS-Ausgabe exportieren…</translation>
    </message>
    <message>
        <source>Edit the S&amp;ystem</source>
        <translation>S&amp;ystem bearbeiten</translation>
    </message>
    <message>
        <source>&amp;New Profile</source>
        <translation>&amp;Neues Profil</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>Neuer Agent</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Neuer Fahrer</translation>
    </message>
    <message>
        <source>New vehicle</source>
        <translation>Neues Fahrzeug</translation>
    </message>
    <message>
        <source>New spawner</source>
        <translation>Neuer Spawner</translation>
    </message>
    <message>
        <source>New traffic group</source>
        <translation>Neue Verkehrsgruppe</translation>
    </message>
    <message>
        <source>New traffic rules</source>
        <translation>Neue Verkehrsregeln</translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Edit the system</source>
        <translation>System bearbeiten</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation>+ Komponente</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>+ Sensor</source>
        <translation>+ Sensor</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Profil %1</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Mounting</source>
        <translation>Einbaulage</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>What the probabilities lack of 1 is the share of vehicles without it.</source>
        <translation>Was den Wahrscheinlichkeiten zu 1 fehlt, ist der Anteil der Fahrzeuge ohne diese Komponente.</translation>
    </message>
    <message>
        <source>Missing sensor %1</source>
        <translation>Fehlender Sensor %1</translation>
    </message>
    <message>
        <source>Sees through</source>
        <translation>Sieht mit</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Used by %1, such as</source>
        <translation>Verwendet von %1, etwa</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Verwendet von</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>An agent profile draws a driver and a vehicle, and a vehicle draws its components. Select an entity to give it one.</source>
        <translation>Ein Agentenprofil zieht einen Fahrer und ein Fahrzeug, ein Fahrzeug zieht seine Komponenten. Wählen Sie eine Entität, um ihr eines zu geben.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>ProfileOperations</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Deleting %1 takes it away from:</source>
        <translation>Wird %1 gelöscht, entfällt es bei:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Delete a connection</source>
        <translation>Verbindung löschen</translation>
    </message>
    <message>
        <source>Delete a sensor</source>
        <translation>Sensor löschen</translation>
    </message>
    <message>
        <source>Delete a component</source>
        <translation>Komponente löschen</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>Agent</source>
        <translation>Agent</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Fahrzeug</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Traffic group</source>
        <translation>Verkehrsgruppe</translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation>Verkehrsregeln</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Fahrer</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Spawner</translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation>Verkehrsgruppen</translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation>Sensor %1</translation>
    </message>
    <message>
        <source>Fitted with</source>
        <translation>Ausstattung</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Dependants</source>
        <translation>Abhängige</translation>
    </message>
    <message>
        <source>Deleted with it</source>
        <translation>Wird mitgelöscht</translation>
    </message>
    <message>
        <source>Kept, with plain values</source>
        <translation>Bleibt, mit festen Werten</translation>
    </message>
    <message>
        <source>Other things depend on %1</source>
        <translation>Anderes hängt von %1 ab</translation>
    </message>
</context>
<context>
    <name>RoadCommands</name>
    <message>
        <source>Join Roads</source>
        <translation>Straßen verbinden</translation>
    </message>
    <message>
        <source>Make the Grade Even</source>
        <translation>Neigung ausgleichen</translation>
    </message>
    <message>
        <source>Add Lane on Left</source>
        <translation>Streifen links anfügen</translation>
    </message>
    <message>
        <source>Add Lane on Right</source>
        <translation>Streifen rechts anfügen</translation>
    </message>
    <message>
        <source>Taper at Start</source>
        <translation>Am Anfang verziehen</translation>
    </message>
    <message>
        <source>Taper at End</source>
        <translation>Am Ende verziehen</translation>
    </message>
    <message>
        <source>Left-Turn Pocket</source>
        <translation>Linksabbiegestreifen</translation>
    </message>
    <message>
        <source>Right-Turn Pocket</source>
        <translation>Rechtsabbiegestreifen</translation>
    </message>
    <message>
        <source>Use Traffic Lights</source>
        <translation>Mit Lichtsignalen regeln</translation>
    </message>
    <message>
        <source>Use Priority Signs</source>
        <translation>Mit Schildern regeln</translation>
    </message>
    <message>
        <source>Rebuild Junction</source>
        <translation>Knotenpunkt neu bauen</translation>
    </message>
</context>
<context>
    <name>RoadForm</name>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Straße %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>It is part of junction %1.</source>
        <translation>Sie gehört zu Knotenpunkt %1.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Mittellinie</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Fahrstreifen %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The road&apos;s</source>
        <translation>Wie Straße</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Markierung</translation>
    </message>
    <message>
        <source>Marking on its outer border</source>
        <translation>Markierung am Außenrand</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Strichbreite</translation>
    </message>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwest</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südost</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordost</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwest</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Knotenpunkt %1</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckradius</translation>
    </message>
    <message>
        <source>%1 arm, road %2</source>
        <translation>Arm %1, Straße %2</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Lichtsignal</translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>RoadOperations</name>
    <message>
        <source>These things could not follow the roads. Undo brings all back.</source>
        <translation>Diese Elemente konnten den Straßen nicht folgen. „Rückgängig“ holt alles zurück.</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation>Aus der Karte löschen</translation>
    </message>
    <message>
        <source>Select roads or junctions to copy.</source>
        <translation>Wählen Sie Straßen oder Knotenpunkte zum Kopieren.</translation>
    </message>
    <message>
        <source>Copying the roads…</source>
        <translation>Die Straßen werden kopiert…</translation>
    </message>
</context>
<context>
    <name>RoadSwitch</name>
    <message>
        <source>The project changed while the road was being read, so it keeps its road.</source>
        <translation>Das Projekt hat sich geändert, während die Straße gelesen wurde, und behält daher seine Straße.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>RobotForm</name>
    <message>
        <source>Beams</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>Offset b</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Bremsmoment</translation>
    </message>
    <message>
        <source>Control period</source>
        <translation>Regeltakt</translation>
    </message>
    <message>
        <source>Stops within</source>
        <translation>Hält innerhalb</translation>
    </message>
    <message>
        <source>Distance error</source>
        <translation>Wegfehler</translation>
    </message>
    <message>
        <source>Gain m</source>
        <translation>Verstärkung m</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Limit W</source>
        <translation>Grenze W</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchstgeschw.</translation>
    </message>
    <message>
        <source>Steering lock</source>
        <translation>Lenkeinschlag</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Response delay</source>
        <translation>Ansprechzeit</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Rollreibung</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spurweite</translation>
    </message>
    <message>
        <source>Turn error</source>
        <translation>Drehfehler</translation>
    </message>
    <message>
        <source>Vertical opening</source>
        <translation>Öffnung vertikal</translation>
    </message>
    <message>
        <source>Wheel radius</source>
        <translation>Radradius</translation>
    </message>
    <message>
        <source>Wheelbase</source>
        <translation>Radstand</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keines)</translation>
    </message>
    <message>
        <source>(a new profile)</source>
        <translation>(neues Profil)</translation>
    </message>
    <message>
        <source>Robot profile</source>
        <translation>Roboterprofil</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Change to: %1</source>
        <translation>Ändern in: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>+ Part</source>
        <translation>+ Bauteil</translation>
    </message>
</context>
<context>
    <name>RulerMarks</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>The first difference from %1, at %2</source>
        <translation>Der erste Unterschied zu %1, bei %2</translation>
    </message>
    <message>
        <source>Of %1 close crossings in the traffic, only the closest are marked. Zoom in for more.</source>
        <translation>Von %1 knappen Querungen im Verkehr sind nur die knappsten markiert. Hineinzoomen zeigt mehr.</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Collides with %1 at %2</source>
        <translation>Kollidiert mit %1 bei %2</translation>
    </message>
    <message>
        <source>Near miss with %1: %2</source>
        <translation>Beinaheunfall mit %1: %2</translation>
    </message>
    <message>
        <source>Brakes hard, at %1</source>
        <translation>Bremst stark, mit %1</translation>
    </message>
    <message>
        <source>TTC %1 s</source>
        <translation>TTC %1 s</translation>
    </message>
    <message>
        <source>post-encroachment time %1 s</source>
        <translation>PET %1 s</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>%1 %2 comes in</source>
        <translation>%1 %2 kommt hinzu</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>%1 steuern</translation>
    </message>
    <message>
        <source>All red at junction %1</source>
        <translation>Alles rot an Knotenpunkt %1</translation>
    </message>
    <message>
        <source>Hold phase %1 at junction %2</source>
        <translation>Phase %1 an Knotenpunkt %2 halten</translation>
    </message>
</context>
<context>
    <name>ScenarioRows</name>
    <message>
        <source>Parameters %1</source>
        <translation>Parameter %1</translation>
    </message>
    <message>
        <source>Variables %1</source>
        <translation>Variablen %1</translation>
    </message>
    <message>
        <source>Monitors %1</source>
        <translation>Monitore %1</translation>
    </message>
    <message>
        <source>Signal controllers %1</source>
        <translation>Signalsteuerungen %1</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 on road %2, lane %3</source>
        <translation>%1 auf Straße %2, Fahrstreifen %3</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 auf Straße %2</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>a place by %1</source>
        <translation>einem Ort bei %1</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>einem Ort</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>jede von %1</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>eine von %1</translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation>Auslösende Entitäten</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>dem Ort</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts gilt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>%1 (after %2)</source>
        <translation>%1 (nach %2)</translation>
    </message>
    <message>
        <source>{conditionEdge} after {delay}</source>
        <translation>{conditionEdge} nach {delay}</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>wenn %1</translation>
    </message>
    <message>
        <source>%1; or when %2</source>
        <translation>%1; oder wenn %2</translation>
    </message>
</context>
<context>
    <name>SettingRows</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Zu %1 gehen</translation>
    </message>
    <message>
        <source>+ Value</source>
        <translation>+ Wert</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Normalise: they add up to %1</source>
        <translation>Normieren: Die Summe ist %1</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normieren</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Lognormal</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponentiell</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Draw from a Distribution</source>
        <translation>Aus Verteilung ziehen</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Curve of %1</source>
        <translation>Kurve von %1</translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation>etwa %1 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
</context>
<context>
    <name>SlotOptions</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 as well</source>
        <translation>Auch %1</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>Eine davon</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Jede davon</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Ein Ort</translation>
    </message>
</context>
<context>
    <name>StudyFiles</name>
    <message>
        <source>Run on Slurm</source>
        <translation>Auf Slurm rechnen</translation>
    </message>
    <message>
        <source>The project, this folder and Twinlane must have the same paths on every node. The job goes on if you close the window, and giving the same folder again takes it up.</source>
        <translation>Das Projekt, dieser Ordner und Twinlane müssen auf allen Knoten dieselben Pfade haben. Der Job läuft weiter, wenn Sie das Fenster schließen; mit demselben Ordner nehmen Sie ihn wieder auf.</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Ordner für die Ergebnisse</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>Optionen für sbatch</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit-XML</translation>
    </message>
    <message>
        <source>Exporting the results…</source>
        <translation>Ergebnisse werden exportiert…</translation>
    </message>
    <message>
        <source>Exported the results to %1</source>
        <translation>Ergebnisse nach %1 exportiert</translation>
    </message>
    <message>
        <source>The results were not exported.</source>
        <translation>Die Ergebnisse wurden nicht exportiert.</translation>
    </message>
    <message>
        <source>Export as an OpenSCENARIO distribution</source>
        <translation>Als OpenSCENARIO-Verteilung exportieren</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>variationen</translation>
    </message>
    <message>
        <source>OpenSCENARIO distribution</source>
        <translation>OpenSCENARIO-Verteilung</translation>
    </message>
    <message>
        <source>Saved %1. Arms, seeds and criteria are no part of that format.</source>
        <translation>%1 gespeichert. Varianten, Seeds und Kriterien kennt dieses Format nicht.</translation>
    </message>
    <message>
        <source>The distribution was not exported.</source>
        <translation>Die Verteilung wurde nicht exportiert.</translation>
    </message>
</context>
<context>
    <name>StudyForm</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>+ Vary</source>
        <translation>+ Variieren</translation>
    </message>
    <message>
        <source>+ Arm to compare</source>
        <translation>+ Vergleichsvariante</translation>
    </message>
    <message>
        <source>Add an arm</source>
        <translation>Variante hinzufügen</translation>
    </message>
    <message>
        <source>A run passes if</source>
        <translation>Ein Lauf besteht, wenn</translation>
    </message>
    <message>
        <source>+ Criterion</source>
        <translation>+ Kriterium</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Studie: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>There is nothing left to vary. A value&apos;s menu in the inspector makes it a parameter.</source>
        <translation>Es gibt nichts mehr zu variieren. Über sein Menü im Inspektor wird ein Wert zum Parameter.</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>Wertesätze</translation>
    </message>
    <message>
        <source>in %1 sets</source>
        <translation>in %1 Sätzen</translation>
    </message>
    <message>
        <source>a; b; c</source>
        <translation>a; b; c</translation>
    </message>
    <message>
        <source>a: weight; …</source>
        <translation>a: Gewicht; …</translation>
    </message>
    <message>
        <source>a..b: weight; …</source>
        <translation>a..b: Gewicht; …</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianz</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ziehungen</translation>
    </message>
    <message>
        <source>Seed of the draws</source>
        <translation>Seed der Ziehungen</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>Ende bei</translation>
    </message>
    <message>
        <source>as the project</source>
        <translation>wie im Projekt</translation>
    </message>
    <message>
        <source>Measure on</source>
        <translation>Messen an</translation>
    </message>
    <message>
        <source>the ego</source>
        <translation>Ego</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>+ Setting</source>
        <translation>+ Einstellung</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>differs from</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>über</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Variiert</translation>
    </message>
    <message>
        <source>0, by default</source>
        <translation>0, als Vorgabe</translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>End, in s</source>
        <translation>Ende in s</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Impact speed, in m/s</source>
        <translation>Aufprallgeschw. in m/s</translation>
    </message>
    <message>
        <source>Least TTC, in s</source>
        <translation>Kleinste TTC in s</translation>
    </message>
    <message>
        <source>Deceleration, in m/s²</source>
        <translation>Verzögerung in m/s²</translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Gleichverteilt</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Lognormal</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Weighted list</source>
        <translation>Gewichtete Liste</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>%1 of %2 fail: %3% (%4% to %5%)</source>
        <translation>%1 von %2 verfehlt: %3 % (%4 % bis %5 %)</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>missed %1</source>
        <translation>verfehlt: %1</translation>
    </message>
</context>
<context>
    <name>SurveyColumns</name>
    <message>
        <source>pass</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>verfehlt</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>grober Fehler</translation>
    </message>
    <message>
        <source>not placed</source>
        <translation>nicht verortet</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1, weak</source>
        <translation>%1, schwach</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Above map</source>
        <translation>Über Karte</translation>
    </message>
    <message>
        <source>The surveyed height minus the map&apos;s surface there, in metres</source>
        <translation>Die vermessene Höhe minus die Kartenoberfläche dort, in Metern</translation>
    </message>
    <message>
        <source>off road</source>
        <translation>abseits</translation>
    </message>
    <message>
        <source>Before fit</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>From where the map shows the point to where it was surveyed, in metres</source>
        <translation>Von der Lage des Punkts in der Karte bis zu seiner vermessenen Lage, in Metern</translation>
    </message>
    <message>
        <source>After fit</source>
        <translation>Eingepasst</translation>
    </message>
    <message>
        <source>What would be left of that if the fit were applied</source>
        <translation>Was davon nach der Einpassung übrig bliebe</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>Ohne ihn</translation>
    </message>
    <message>
        <source>The same for a fit without this point</source>
        <translation>Dasselbe für eine Einpassung ohne diesen Punkt</translation>
    </message>
    <message>
        <source>Worst tape</source>
        <translation>Max. Bandfehler</translation>
    </message>
    <message>
        <source>The largest error among its distances</source>
        <translation>Der größte Fehler unter seinen Strecken</translation>
    </message>
    <message>
        <source>Taped place</source>
        <translation>Lage laut Band</translation>
    </message>
    <message>
        <source>How far from its coordinates the distances put it, with the 95% uncertainty</source>
        <translation>Wie weit die Strecken ihn von seinen Koordinaten wegrücken, mit der 95-%-Unsicherheit</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>Landmarke</translation>
    </message>
    <message>
        <source>With the id of a surveyed point, it is where the map shows that point</source>
        <translation>Mit der ID eines vermessenen Punkts gibt sie an, wo die Karte diesen Punkt zeigt</translation>
    </message>
    <message>
        <source>From its point</source>
        <translation>Zum Punkt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Taped</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>In the map</source>
        <translation>In der Karte</translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation>Karte minus Band</translation>
    </message>
</context>
<context>
    <name>SurveyFiles</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Coordinate System of %1</source>
        <translation>Koordinatensystem von %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Points, marks or distances to import</source>
        <translation>Punkte, Marken oder Strecken importieren</translation>
    </message>
    <message>
        <source>Tables and GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;All files (*)</source>
        <translation>Tabellen und GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The file cannot be imported</source>
        <translation>Die Datei lässt sich nicht importieren</translation>
    </message>
    <message>
        <source>The clipboard holds no survey data</source>
        <translation>Die Zwischenablage enthält keine Vermessungsdaten</translation>
    </message>
    <message>
        <source>pasted rows</source>
        <translation>eingefügte Zeilen</translation>
    </message>
    <message>
        <source>Orthophoto with a world file</source>
        <translation>Orthofoto mit World-Datei</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The orthophoto cannot be placed</source>
        <translation>Das Orthofoto lässt sich nicht verorten</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>Punktwolke</translation>
    </message>
    <message>
        <source>Point clouds (*.xyz *.ply *.las *.txt *.pts *.csv);;All files (*)</source>
        <translation>Punktwolken (*.xyz *.ply *.las *.txt *.pts *.csv);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The point cloud cannot be read</source>
        <translation>Die Punktwolke lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>%1-alignment</source>
        <translation>%1-abgleich</translation>
    </message>
    <message>
        <source>Report with a plan</source>
        <translation>Bericht mit Lageplan</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The report was not written</source>
        <translation>Der Bericht wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Der Bericht wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>SurveyForms</name>
    <message>
        <source>Survey</source>
        <translation>Vermessung</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Surveyed point</source>
        <translation>Vermessener Punkt</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation>Orthofoto</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>Punktwolke</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassung</translation>
    </message>
    <message>
        <source>Tape held</source>
        <translation>Bandführung</translation>
    </message>
    <message>
        <source>Tape precision</source>
        <translation>Bandgenauigkeit</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Höhenversatz</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Taped</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>Toleranzen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>SurveyMarks</name>
    <message>
        <source>taped %1 · map %2</source>
        <translation>Band %1 · Karte %2</translation>
    </message>
    <message>
        <source>%1–%2 %3 (%4)</source>
        <translation>%1–%2 %3 (%4)</translation>
    </message>
    <message>
        <source>%1 blunder %2</source>
        <translation>%1 grober Fehler %2</translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation>%1 um %2 daneben</translation>
    </message>
    <message>
        <source>%1 height %2</source>
        <translation>%1 Höhe %2</translation>
    </message>
</context>
<context>
    <name>SystemForm</name>
    <message>
        <source>Ranks: the highest wins</source>
        <translation>Ränge: Der höchste gewinnt</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Offset, in ms</source>
        <translation>Versatz in ms</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponente</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>In the Signal flow tab, click a component or a connection to edit it, and drag from an output to an input to connect them.</source>
        <translation>Klicken Sie im Tab „Signalfluss“ auf eine Komponente oder Verbindung, um sie zu bearbeiten. Zum Verbinden ziehen Sie von einem Ausgang zu einem Eingang.</translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation>+ Komponente</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>never starts: %1</source>
        <translation>startet nie: %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Eingriffe</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>lane %1 · s %2 m</source>
        <translation>Fahrstreifen %1 · s %2 m</translation>
    </message>
    <message>
        <source>x %1 m · y %2 m</source>
        <translation>x %1 m · y %2 m</translation>
    </message>
</context>
<context>
    <name>TrafficCommands</name>
    <message>
        <source>Add an archetype</source>
        <translation>Archetyp hinzufügen</translation>
    </message>
    <message>
        <source>A focus needs a scenario entity that is not one already.</source>
        <translation>Ein Fokus braucht eine Entität des Szenarios, die noch keiner ist.</translation>
    </message>
    <message>
        <source>Add a focus</source>
        <translation>Fokus hinzufügen</translation>
    </message>
    <message>
        <source>Clear the heat map</source>
        <translation>Heatmap leeren</translation>
    </message>
    <message>
        <source>Add traffic, and select a junction where its streams cross.</source>
        <translation>Fügen Sie Verkehr hinzu und wählen Sie einen Knotenpunkt, an dem sich Ströme kreuzen.</translation>
    </message>
    <message>
        <source>Add an &amp;Archetype</source>
        <translation>&amp;Archetyp hinzufügen</translation>
    </message>
    <message>
        <source>Add a F&amp;ocus</source>
        <translation>&amp;Fokus hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clear the Heat Map</source>
        <translation>&amp;Heatmap leeren</translation>
    </message>
    <message>
        <source>Switch Signals On</source>
        <translation>Signale einschalten</translation>
    </message>
    <message>
        <source>Switch signals on</source>
        <translation>Signale einschalten</translation>
    </message>
    <message>
        <source>Switch Signals Off</source>
        <translation>Signale ausschalten</translation>
    </message>
    <message>
        <source>Switch signals off</source>
        <translation>Signale ausschalten</translation>
    </message>
    <message>
        <source>Back to Inferred</source>
        <translation>Wieder ableiten</translation>
    </message>
    <message>
        <source>Remove a signal plan</source>
        <translation>Signalplan entfernen</translation>
    </message>
    <message>
        <source>Road or Junction</source>
        <translation>Straße/Knotenpunkt</translation>
    </message>
    <message>
        <source>Select the road or junction that the lane is part of</source>
        <translation>Straße oder Knotenpunkt dieses Fahrstreifens auswählen</translation>
    </message>
</context>
<context>
    <name>TrafficForm</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Dabs: %1</source>
        <translation>Tupfer: %1</translation>
    </message>
    <message>
        <source>Wandering traffic prefers hot lanes and avoids cold ones.</source>
        <translation>Zielloser Verkehr bevorzugt heiße Fahrstreifen und meidet kalte.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Umgebungsverkehr</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Knotenpunkt %1</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Traffic waits at an obstacle of up to 30 s. At a longer one, or a closure, it merges or reroutes.</source>
        <translation>An einem Hindernis bis 30 s wartet der Verkehr. Bei einem längeren oder einer Sperrung fädelt er ein oder weicht auf andere Routen aus.</translation>
    </message>
    <message>
        <source>The XML source has the inputs, each with its time after the beginning.</source>
        <translation>Die Eingaben stehen im XML-Quelltext, jede mit ihrer Zeit ab Beginn.</translation>
    </message>
    <message>
        <source>The lights begin to change 3 s after it begins. Phase 0 is all red.</source>
        <translation>Die Signale schalten ab 3 s nach Beginn um. In Phase 0 ist alles rot.</translation>
    </message>
    <message>
        <source>These vehicles come on top of those that wander.</source>
        <translation>Diese Fahrzeuge kommen zum ziellosen Verkehr hinzu.</translation>
    </message>
    <message>
        <source>The level of detail is high within Near of the entity, and low beyond Far.</source>
        <translation>Der Detailgrad ist bis zum Abstand „Nah“ von der Entität hoch und jenseits von „Fern“ niedrig.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>Parked, in %</source>
        <translation>Geparkt in %</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Set a number, and the roads fill with traffic that reacts to the scenario.</source>
        <translation>Geben Sie eine Anzahl ein, und die Straßen füllen sich mit Verkehr, der auf das Szenario reagiert.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>Shares are in per cent if those of a group add up to 100, and otherwise in proportion.</source>
        <translation>Anteile gelten in Prozent, wenn die einer Gruppe 100 ergeben, sonst im Verhältnis.</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Archetyp</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Right of way</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>Signal group</source>
        <translation>Signalgruppe</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>Parkplätze</translation>
    </message>
    <message>
        <source>No signals are at work here. Traffic goes by right of way.</source>
        <translation>Hier sind keine Signale in Betrieb. Es gelten die Vorfahrtsregeln.</translation>
    </message>
    <message>
        <source>The signals follow your plan.</source>
        <translation>Die Signale folgen Ihrem Plan.</translation>
    </message>
    <message>
        <source>The signals follow an inferred plan.</source>
        <translation>Die Signale folgen einem abgeleiteten Plan.</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Phase %1</translation>
    </message>
</context>
<context>
    <name>TrafficRows</name>
    <message>
        <source>Mix %1</source>
        <translation>Mix %1</translation>
    </message>
    <message>
        <source>Vehicles %1</source>
        <translation>Fahrzeuge %1</translation>
    </message>
    <message>
        <source>Pedestrians %1</source>
        <translation>Fußgänger %1</translation>
    </message>
    <message>
        <source>Focus on %1</source>
        <translation>Fokus auf %1</translation>
    </message>
    <message>
        <source>Flow from %1 to %2</source>
        <translation>Strom von %1 nach %2</translation>
    </message>
    <message>
        <source>%1 on %2 at %3</source>
        <translation>%1 auf %2 bei %3</translation>
    </message>
    <message>
        <source>No signals at %1</source>
        <translation>Keine Signale an %1</translation>
    </message>
    <message>
        <source>Signal plan at %1</source>
        <translation>Signalplan an %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a time and what happens</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
</context>
<context>
    <name>TrafficTracks</name>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Locks on %1</source>
        <translation>Belegungen auf %1</translation>
    </message>
    <message>
        <source>Secondary locks</source>
        <translation>Sekundäre Belegungen</translation>
    </message>
    <message>
        <source>Locks in the junction ahead</source>
        <translation>Belegungen im Knoten voraus</translation>
    </message>
    <message>
        <source>Blockages</source>
        <translation>Blockaden</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 auf Straße %2</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Ströme</translation>
    </message>
    <message>
        <source>%1 per hour from road %2 to road %3</source>
        <translation>%1 pro Stunde von Straße %2 nach Straße %3</translation>
    </message>
</context>
<context>
    <name>TrafficWords</name>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>Geradeaus</translation>
    </message>
    <message>
        <source>Round the kerb</source>
        <translation>Am Bord entlang</translation>
    </message>
    <message>
        <source>Across traffic</source>
        <translation>Über Gegenverkehr</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Kein Schild</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Verbinder</translation>
    </message>
    <message>
        <source>Sidewalk</source>
        <translation>Gehweg</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Querung</translation>
    </message>
    <message>
        <source>Road %1 · ahead</source>
        <translation>Straße %1 · geradeaus</translation>
    </message>
    <message>
        <source>Road %1 · across traffic</source>
        <translation>Straße %1 · kreuzend</translation>
    </message>
    <message>
        <source>Road %1 · walk</source>
        <translation>Straße %1 · zu Fuß</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>Sperrung</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Free to go</source>
        <translation>Freie Fahrt</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Folgt</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation>Stoppschild</translation>
    </message>
    <message>
        <source>Waiting for a lock</source>
        <translation>Wartet auf Belegung</translation>
    </message>
    <message>
        <source>Giving way</source>
        <translation>Gewährt Vorfahrt</translation>
    </message>
    <message>
        <source>No room beyond the junction</source>
        <translation>Kein Platz nach dem Knotenpunkt</translation>
    </message>
    <message>
        <source>Must change lanes</source>
        <translation>Muss Fahrstreifen wechseln</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parkt</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Verunfallt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Invalidated by a blockage</source>
        <translation>Invalidiert durch eine Blockade</translation>
    </message>
    <message>
        <source>Invalidated by an intervention</source>
        <translation>Invalidiert durch einen Eingriff</translation>
    </message>
    <message>
        <source>Invalidated: %1 is in the way</source>
        <translation>Invalidiert: %1 ist im Weg</translation>
    </message>
    <message>
        <source>Invalidated: %1 has crashed</source>
        <translation>Invalidiert: %1 ist verunfallt</translation>
    </message>
    <message>
        <source>Invalidated: %1 brakes or merges ahead</source>
        <translation>Invalidiert: %1 bremst oder fädelt voraus ein</translation>
    </message>
    <message>
        <source>Invalidated: %1 holds a lock longer</source>
        <translation>Invalidiert: %1 hält eine Belegung länger</translation>
    </message>
    <message>
        <source>Plans again: %1 released a lock</source>
        <translation>Plant neu: %1 hat eine Belegung freigegeben</translation>
    </message>
    <message>
        <source>another</source>
        <translation>jemand</translation>
    </message>
    <message>
        <source>Junction %1, crossing</source>
        <translation>Knotenpunkt %1, Querung</translation>
    </message>
    <message>
        <source>Road %1, crossing</source>
        <translation>Straße %1, Querung</translation>
    </message>
    <message>
        <source>Junction %1, road %2</source>
        <translation>Knotenpunkt %1, Straße %2</translation>
    </message>
    <message>
        <source>Road %1, lane %2</source>
        <translation>Straße %1, Fahrstreifen %2</translation>
    </message>
    <message>
        <source>J%1 · %2</source>
        <translation>K%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>zu Fuß</translation>
    </message>
</context>
<context>
    <name>TriggerHandles</name>
    <message>
        <source>Triggers at %1 m</source>
        <translation>Löst bei %1 m aus</translation>
    </message>
    <message>
        <source>Change a trigger&apos;s distance</source>
        <translation>Triggerabstand ändern</translation>
    </message>
    <message>
        <source>The trigger&apos;s place</source>
        <translation>Ort des Triggers</translation>
    </message>
    <message>
        <source>Move a trigger&apos;s place</source>
        <translation>Ort eines Triggers verschieben</translation>
    </message>
    <message>
        <source>Fires with %1 here, at %2</source>
        <translation>Löst bei %2 aus, wenn %1 hier ist</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>A scenario editor and visualizer.</source>
        <translation>Ein Editor und Betrachter für Szenarien.</translation>
    </message>
    <message>
        <source>A .twinlane, .xosc or .xodr file, or a .tlrec recording.</source>
        <translation>Eine .twinlane-, .xosc- oder .xodr-Datei oder eine .tlrec-Aufzeichnung.</translation>
    </message>
    <message>
        <source>Fill the roads with N ambient vehicles.</source>
        <translation>Die Straßen mit N Umgebungsfahrzeugen füllen.</translation>
    </message>
    <message>
        <source>Add N ambient pedestrians.</source>
        <translation>N Umgebungsfußgänger hinzufügen.</translation>
    </message>
    <message>
        <source>The seed of the run&apos;s random numbers.</source>
        <translation>Der Seed für die Zufallszahlen des Laufs.</translation>
    </message>
    <message>
        <source>Put the playhead at T seconds.</source>
        <translation>Die Abspielposition auf T Sekunden setzen.</translation>
    </message>
    <message>
        <source>Select this entity, ambient agent, story element or road.</source>
        <translation>Diese Entität, diesen Umgebungsagenten, dieses Story-Element oder diese Straße auswählen.</translation>
    </message>
    <message>
        <source>Start in this workspace: roads, scenario, profiles or twin.</source>
        <translation>In diesem Arbeitsbereich starten: roads, scenario, profiles oder twin.</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation>Die Fenstergröße in Pixeln.</translation>
    </message>
    <message>
        <source>Save a picture of the window once it is ready, and exit.</source>
        <translation>Ein Bild des Fensters speichern, sobald es bereit ist, und beenden.</translation>
    </message>
    <message>
        <source>Make the picture of the viewport alone.</source>
        <translation>Nur die Szenenansicht abbilden.</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>es lässt sich nur eine Datei öffnen</translation>
    </message>
    <message>
        <source>--time wants a number of seconds, not &apos;%1&apos;</source>
        <translation>--time erwartet eine Zahl von Sekunden, nicht „%1“</translation>
    </message>
    <message>
        <source>--size wants something like 1600x900, not &apos;%1&apos;</source>
        <translation>--size erwartet etwas wie 1600x900, nicht „%1“</translation>
    </message>
    <message>
        <source>--workspace wants roads, scenario, profiles or twin, not &apos;%1&apos;</source>
        <translation>--workspace erwartet roads, scenario, profiles oder twin, nicht „%1“</translation>
    </message>
    <message>
        <source>--viewport-only needs --screenshot and a file</source>
        <translation>--viewport-only braucht --screenshot und eine Datei</translation>
    </message>
    <message>
        <source>--%1 wants a whole number from 0 to %2, not &apos;%3&apos;</source>
        <translation>--%1 erwartet eine ganze Zahl von 0 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--%1 needs a file</source>
        <translation>--%1 braucht eine Datei</translation>
    </message>
    <message>
        <source>Use this language, whatever the settings say: en, de or fi.</source>
        <translation>Diese Sprache verwenden, unabhängig von den Einstellungen: en, de oder fi.</translation>
    </message>
    <message>
        <source>--language wants en, de or fi, not &apos;%1&apos;</source>
        <translation>--language erwartet en, de oder fi, nicht „%1“</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Origin</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>%1 · collision</source>
        <translation>%1 · Kollision</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an agent in another run</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Real %1</source>
        <translation>%1 (real)</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>Sperrung</translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation>Blockade</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
</context>
<context>
    <name>WayHandles</name>
    <message>
        <source>No way leads here</source>
        <translation>Hierher führt kein Weg</translation>
    </message>
    <message>
        <source>Change a trajectory&apos;s time</source>
        <translation>Zeit einer Trajektorie ändern</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>Wegpunkt %1</translation>
    </message>
    <message>
        <source>Move a waypoint</source>
        <translation>Wegpunkt verschieben</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Punkt %1</translation>
    </message>
    <message>
        <source>Move a trajectory&apos;s point</source>
        <translation>Trajektorienpunkt verschieben</translation>
    </message>
    <message>
        <source>It is here when %1 arrives</source>
        <translation>Ist hier, wenn %1 ankommt</translation>
    </message>
    <message>
        <source>Where %1 arrives</source>
        <translation>Wo %1 ankommt</translation>
    </message>
    <message>
        <source>Move a meeting&apos;s place</source>
        <translation>Treffpunkt verschieben</translation>
    </message>
</context>
<context>
    <name>WeatherForm</name>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Beim Start</translation>
    </message>
    <message>
        <source>It shortens the sensors&apos; range and lowers the grip. To change it later in the run, right-click the Scenario track.</source>
        <translation>Es mindert Sensorreichweite und Haftung. Um es später im Lauf zu ändern, klicken Sie rechts auf die Spur „Szenario“.</translation>
    </message>
    <message>
        <source>Fog visibility</source>
        <translation>Sicht im Nebel</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Kein Nebel</translation>
    </message>
    <message>
        <source>Road friction</source>
        <translation>Reibwert</translation>
    </message>
    <message>
        <source>%1, by the weather</source>
        <translation>%1, laut Wetter</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Klar</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Regen</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Starkregen</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Schneefall</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Schneesturm</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Glatteis</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Niederschlag</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>%1, ice from frost</source>
        <translation>%1, Eis durch Frost</translation>
    </message>
</context>
<context>
    <name>WhyAgents</name>
    <message>
        <source>%1 stops for a signal.</source>
        <translation>%1 hält an einem Signal.</translation>
    </message>
    <message>
        <source>the signal at junction %1</source>
        <translation>Signal an Knotenpunkt %1</translation>
    </message>
    <message>
        <source>%1 will not get through %2 on this green.</source>
        <translation>%1 schafft es in dieser Grünphase nicht über das %2.</translation>
    </message>
    <message>
        <source>%1 stops for %2, which never turns green.</source>
        <translation>%1 hält vor dem %2, das nie grün wird.</translation>
    </message>
    <message>
        <source>%1 stops for %2, which turns green at %3.</source>
        <translation>%1 hält vor dem %2, das bei %3 grün wird.</translation>
    </message>
    <message>
        <source>%1 is heading for %2, which turns green at %3.</source>
        <translation>%1 nähert sich dem %2, das bei %3 grün wird.</translation>
    </message>
    <message>
        <source>%1 must change lanes, and waits for a gap.</source>
        <translation>%1 muss den Fahrstreifen wechseln und wartet auf eine Lücke.</translation>
    </message>
    <message>
        <source>%1 brakes for something in its way.</source>
        <translation>%1 bremst, weil etwas im Weg ist.</translation>
    </message>
    <message>
        <source>the closure</source>
        <translation>die Sperrung</translation>
    </message>
    <message>
        <source>the obstacle</source>
        <translation>das Hindernis</translation>
    </message>
    <message>
        <source>%1 waits for a gap in the next lane, to get round %2.</source>
        <translation>%1 wartet auf eine Lücke im Nachbarstreifen, um %2 zu umfahren.</translation>
    </message>
    <message>
        <source>%1 is held up by %2.</source>
        <translation>%1 wird durch %2 aufgehalten.</translation>
    </message>
    <message>
        <source>That ends at %1.</source>
        <translation>Das endet bei %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 wird %2.</translation>
    </message>
    <message>
        <source>driven by hand</source>
        <translation>von Hand gesteuert</translation>
    </message>
    <message>
        <source>%1 has been %2.</source>
        <translation>%1 wurde %2.</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>auf %1 gesetzt</translation>
    </message>
    <message>
        <source>%1 stands, with nothing in its way.</source>
        <translation>%1 steht, obwohl nichts im Weg ist.</translation>
    </message>
    <message>
        <source>%1 has nothing in its way.</source>
        <translation>%1 hat freie Bahn.</translation>
    </message>
    <message>
        <source>%1 stands behind %2.</source>
        <translation>%1 steht hinter %2.</translation>
    </message>
    <message>
        <source>%1 follows %2.</source>
        <translation>%1 folgt %2.</translation>
    </message>
    <message>
        <source>%1 stops for a stop sign.</source>
        <translation>%1 hält an einem Stoppschild.</translation>
    </message>
    <message>
        <source>%1 waits for a lock that %2 holds on its way.</source>
        <translation>%1 wartet, weil %2 den Weg belegt hat.</translation>
    </message>
    <message>
        <source>%1 waits for a gap: %2 has the right of way.</source>
        <translation>%1 wartet auf eine Lücke: %2 hat Vorfahrt.</translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room behind %2.</source>
        <translation>%1 hält den Knotenpunkt frei: Hinter %2 ist kein Platz.</translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room beyond it.</source>
        <translation>%1 hält den Knotenpunkt frei: Dahinter ist kein Platz.</translation>
    </message>
    <message>
        <source>%1 is parking, or parked.</source>
        <translation>%1 parkt ein oder ist geparkt.</translation>
    </message>
    <message>
        <source>%1 has crashed.</source>
        <translation>%1 ist verunfallt.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Der Agent</translation>
    </message>
    <message>
        <source>So they wait for each other in a ring.</source>
        <translation>Sie warten also im Kreis aufeinander.</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 und %2 kollidieren bei %3.</translation>
    </message>
    <message>
        <source>At their speeds, %1 and %2 would collide in %3&#xa0;s.</source>
        <translation>Bei ihren Geschwindigkeiten würden %1 und %2 in %3 s kollidieren.</translation>
    </message>
    <message>
        <source>%1 and %2 cross the same spot %3&#xa0;s apart.</source>
        <translation>%1 und %2 passieren dieselbe Stelle im Abstand von %3 s.</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>%1: %2, mit %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Gap %1 m, headway %2, TTC %3</source>
        <translation>Abstand %1 m, Zeitlücke %2, TTC %3</translation>
    </message>
    <message>
        <source>They are not both in the scene.</source>
        <translation>Es sind nicht beide in der Szene.</translation>
    </message>
    <message>
        <source>%1 slows down for a lock that %2 holds on its way.</source>
        <translation>%1 bremst, weil %2 den Weg belegt hat.</translation>
    </message>
    <message>
        <source>%1 slows down: %2 has the right of way.</source>
        <translation>%1 bremst: %2 hat Vorfahrt.</translation>
    </message>
    <message>
        <source>%1 is held back by %2, through %3 more.</source>
        <translation>%1 wird von %2 aufgehalten, über %3 weitere.</translation>
    </message>
    <message>
        <source>%1 is speeding up.</source>
        <translation>%1 beschleunigt.</translation>
    </message>
    <message>
        <source>%1 has waited for a gap, and now goes first.</source>
        <translation>%1 hat auf eine Lücke gewartet und ist jetzt zuerst an der Reihe.</translation>
    </message>
    <message>
        <source>%1 slows down for a bend.</source>
        <translation>%1 bremst vor einer Kurve.</translation>
    </message>
    <message>
        <source>%1 slows down for a lower speed limit.</source>
        <translation>%1 bremst vor einem niedrigeren Tempolimit.</translation>
    </message>
    <message>
        <source>%1 brakes, for a cause that its plan has not noted.</source>
        <translation>%1 bremst, aus einem Grund, den der Plan nicht vermerkt hat.</translation>
    </message>
</context>
<context>
    <name>WhyComponents</name>
    <message>
        <source>Its sensors report nothing.</source>
        <translation>Die Sensoren melden nichts.</translation>
    </message>
    <message>
        <source>Nothing that it sees would be hit within %1 s.</source>
        <translation>Mit nichts Erkanntem droht binnen %1 s eine Kollision.</translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, below %3 s.</source>
        <translation>Die TTC zu %1 ist %2 s, unter %3 s.</translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, not below %3 s.</source>
        <translation>Die TTC zu %1 ist %2 s, nicht unter %3 s.</translation>
    </message>
    <message>
        <source>It sees a free road, and aims at %1.</source>
        <translation>Sieht eine freie Straße und strebt %1 an.</translation>
    </message>
    <message>
        <source>It follows %1 at %2 m.</source>
        <translation>Folgt %1 im Abstand von %2 m.</translation>
    </message>
    <message>
        <source>The vehicle is in no lane.</source>
        <translation>Das Fahrzeug ist auf keinem Fahrstreifen.</translation>
    </message>
    <message>
        <source>It needs %1, and the speed is %2.</source>
        <translation>Nötig sind %1, die Geschwindigkeit beträgt %2.</translation>
    </message>
    <message>
        <source>The indicator is on.</source>
        <translation>Der Blinker ist an.</translation>
    </message>
    <message>
        <source>The vehicle drifts %1 m from the lane&apos;s centre, and it allows %2 m.</source>
        <translation>Das Fahrzeug weicht %1 m von der Fahrstreifenmitte ab, erlaubt sind %2 m.</translation>
    </message>
    <message>
        <source>%1 is off: its profile or a command of the scenario has to switch it on.</source>
        <translation>%1 ist aus: Zum Einschalten braucht es das Profil oder einen Befehl des Szenarios.</translation>
    </message>
    <message>
        <source>%1 is off, by a command of the scenario.</source>
        <translation>%1 ist aus, auf Befehl des Szenarios.</translation>
    </message>
    <message>
        <source>%1 is armed, not acting.</source>
        <translation>%1 ist bereit, aber nicht aktiv.</translation>
    </message>
    <message>
        <source>%1 is acting.</source>
        <translation>%1 ist aktiv.</translation>
    </message>
    <message>
        <source>%1 is acting, but another has control.</source>
        <translation>%1 ist aktiv, doch eine andere Komponente hat die Führung.</translation>
    </message>
    <message>
        <source>A command of the scenario keeps it from acting.</source>
        <translation>Ein Befehl des Szenarios verhindert das Eingreifen.</translation>
    </message>
    <message>
        <source>It is in sight, but the report takes %1 s.</source>
        <translation>Das Objekt ist in Sicht, doch die Meldung dauert %1 s.</translation>
    </message>
    <message>
        <source>It is in sight, but the sensor has failed this time.</source>
        <translation>Das Objekt ist in Sicht, doch der Sensor hat diesmal versagt.</translation>
    </message>
    <message>
        <source>It is hidden behind %1.</source>
        <translation>Das Objekt ist durch %1 verdeckt.</translation>
    </message>
    <message>
        <source>Only %1% of it is in sight.</source>
        <translation>Nur %1 % des Objekts sind sichtbar.</translation>
    </message>
    <message>
        <source>It is %1 m away, and the range is %2 m.</source>
        <translation>Das Objekt ist %1 m entfernt, die Reichweite beträgt %2 m.</translation>
    </message>
    <message>
        <source>It is %1° to the left, and the cone ends at %2°.</source>
        <translation>Das Objekt liegt %1° links, der Kegel endet bei %2°.</translation>
    </message>
    <message>
        <source>It is %1° to the right, and the cone ends at %2°.</source>
        <translation>Das Objekt liegt %1° rechts, der Kegel endet bei %2°.</translation>
    </message>
    <message>
        <source>It is on another level, or the scenario hides it from sensors.</source>
        <translation>Das Objekt ist auf einer anderen Ebene, oder das Szenario verbirgt es vor Sensoren.</translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation>Führung: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 detects %2.</source>
        <translation>%1 erkennt %2.</translation>
    </message>
    <message>
        <source>%1 does not detect %2.</source>
        <translation>%1 erkennt %2 nicht.</translation>
    </message>
</context>
<context>
    <name>WhyTriggers</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Drop the edge</source>
        <translation>Flanke entfernen</translation>
    </message>
    <message>
        <source>Drop a condition&apos;s edge</source>
        <translation>Flanke einer Bedingung entfernen</translation>
    </message>
    <message>
        <source>Met at %1.</source>
        <translation>Erfüllt bei %1.</translation>
    </message>
    <message>
        <source>It cannot be simulated, so it is never met.</source>
        <translation>Sie lässt sich nicht simulieren und ist daher nie erfüllt.</translation>
    </message>
    <message>
        <source>There is never anything to measure: an entity is absent, is not ahead or closing in, or has no road to the other.</source>
        <translation>Es gibt nie etwas zu messen: Eine Entität fehlt, ist nicht voraus, nähert sich nicht oder hat keine Straße zur anderen.</translation>
    </message>
    <message>
        <source>Never true. It comes closest at %1, with %2 against %3.</source>
        <translation>Nie wahr. Am knappsten ist es bei %1, mit %2 gegenüber %3.</translation>
    </message>
    <message>
        <source>Never true. See %1.</source>
        <translation>Nie wahr. Siehe %1.</translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation>Nie wahr.</translation>
    </message>
    <message>
        <source>It is true already at %1, when it is first looked at, so its rising edge never comes. %2</source>
        <translation>Sie ist schon bei der ersten Prüfung bei %1 wahr, daher kommt ihre steigende Flanke nie. %2</translation>
    </message>
    <message>
        <source>It is true from %1 on and stays so, so its falling edge never comes. %2</source>
        <translation>Sie ist ab %1 wahr und bleibt es, daher kommt ihre fallende Flanke nie. %2</translation>
    </message>
    <message>
        <source>Met at %1, but its delay of %2 is not over in time.</source>
        <translation>Erfüllt bei %1, doch ihr Verzug von %2 läuft nicht rechtzeitig ab.</translation>
    </message>
    <message>
        <source>“%1”:</source>
        <translation>„wenn %1“:</translation>
    </message>
    <message>
        <source>Now %1 against %2: true</source>
        <translation>Jetzt %1 gegenüber %2: wahr</translation>
    </message>
    <message>
        <source>Now %1 against %2: false</source>
        <translation>Jetzt %1 gegenüber %2: falsch</translation>
    </message>
    <message>
        <source>Now true</source>
        <translation>Jetzt wahr</translation>
    </message>
    <message>
        <source>Now false</source>
        <translation>Jetzt falsch</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>The stop trigger has not fired.</source>
        <translation>Der Stopptrigger hat nicht ausgelöst.</translation>
    </message>
    <message>
        <source>The stop trigger ends the run at %1.</source>
        <translation>Der Stopptrigger beendet den Lauf bei %1.</translation>
    </message>
    <message>
        <source>%1 starts %2 times, first at %3.</source>
        <translation>%1 startet %2-mal, zuerst bei %3.</translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation>%1 startet bei %2.</translation>
    </message>
    <message>
        <source>%1 is never looked at, since %2 never starts.</source>
        <translation>%1 wird nie geprüft, da %2 nie startet.</translation>
    </message>
    <message>
        <source>%1 is due at %2, but is skipped, since another event of its maneuver is running.</source>
        <translation>%1 ist bei %2 fällig, wird aber übersprungen, da ein anderes Ereignis des Manövers läuft.</translation>
    </message>
    <message>
        <source>%1 has not started when it is stopped at %2.</source>
        <translation>%1 wird bei %2 gestoppt, ohne gestartet zu sein.</translation>
    </message>
    <message>
        <source>%1 never starts.</source>
        <translation>%1 startet nie.</translation>
    </message>
    <message>
        <source>%1 has not started so far.</source>
        <translation>%1 ist bisher nicht gestartet.</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>eine Bedingung gilt</translation>
    </message>
    <message>
        <source>or else</source>
        <translation>oder aber</translation>
    </message>
    <message>
        <source>Each is met at some time, but never all in the same step.</source>
        <translation>Jede ist irgendwann erfüllt, aber nie alle im selben Schritt.</translation>
    </message>
    <message>
        <source>Plot the conditions</source>
        <translation>Bedingungen als Kurven zeigen</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 km/h</source>
        <translation>%1 km/h</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Pkw</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Transporter</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>Motorrad</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Fahrrad</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Anhänger</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Straßenbahn</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Fußgänger</translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation>Rollstuhl</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Tier</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Storyboard</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Akt</translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation>Manövergruppe</translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation>Manöver</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>nicht simuliert</translation>
    </message>
    <message>
        <source>teleport</source>
        <translation>Teleport</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>speed profile</source>
        <translation>Geschw.-Profil</translation>
    </message>
    <message>
        <source>lateral distance</source>
        <translation>Seitenabstand</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>synchronize</source>
        <translation>Synchronisieren</translation>
    </message>
    <message>
        <source>lane change</source>
        <translation>Streifenwechsel</translation>
    </message>
    <message>
        <source>lane offset</source>
        <translation>Querversatz</translation>
    </message>
    <message>
        <source>trajectory</source>
        <translation>Trajektorie</translation>
    </message>
    <message>
        <source>route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>trailer</source>
        <translation>Anhänger</translation>
    </message>
    <message>
        <source>add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>Umwelt</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>signal phase</source>
        <translation>Signalphase</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>Verkehr</translation>
    </message>
</context>
<context>
    <name>WorkspaceBar</name>
    <message>
        <source>Roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Zwilling</translation>
    </message>
</context>
<context>
    <name>autosave.damaged</name>
    <message>
        <source>the autosave is damaged</source>
        <translation>die automatische Sicherung ist beschädigt</translation>
    </message>
</context>
<context>
    <name>autosave.newer</name>
    <message>
        <source>the autosave has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>die automatische Sicherung hat die Formatversion %1 eines neueren Twinlane; dieses liest bis %2</translation>
    </message>
</context>
<context>
    <name>bag.cut</name>
    <message>
        <source>the bag is unfinished or damaged after byte %1; the whole messages up to there are used</source>
        <translation>die Bag-Datei ist nach Byte %1 unvollständig oder beschädigt; die vollständigen Nachrichten bis dahin werden verwendet</translation>
    </message>
</context>
<context>
    <name>bag.large-chunk</name>
    <message>
        <source>a chunk of the bag is larger than the limit of %1 MiB</source>
        <translation>ein Block der Bag-Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
</context>
<context>
    <name>bag.no-topic</name>
    <message>
        <source>the bag has no %1 message</source>
        <translation>die Bag-Datei hat keine Nachricht vom Typ %1</translation>
    </message>
</context>
<context>
    <name>bag.ruined</name>
    <message>
        <source>the bag is unfinished or damaged after byte %2, and has no %1 message up to there</source>
        <translation>die Bag-Datei ist nach Byte %2 unvollständig oder beschädigt und hat bis dahin keine Nachricht vom Typ %1</translation>
    </message>
</context>
<context>
    <name>bag.version</name>
    <message>
        <source>this is not a ROS 1 bag of format 2.0</source>
        <translation>dies ist keine ROS-1-Bag-Datei im Format 2.0</translation>
    </message>
</context>
<context>
    <name>bridge.kind</name>
    <message>
        <source>this topic already carries %1</source>
        <translation>dieses Topic überträgt bereits %1</translation>
    </message>
</context>
<context>
    <name>bridge.log</name>
    <message>
        <source>this log cannot be written</source>
        <translation>dieses Log lässt sich nicht schreiben</translation>
    </message>
</context>
<context>
    <name>bridge.lost</name>
    <message>
        <source>the server has gone</source>
        <translation>der Server ist nicht mehr da</translation>
    </message>
</context>
<context>
    <name>bridge.malformed</name>
    <message>
        <source>this is not Twinlane&apos;s protocol: %1</source>
        <translation>dies ist nicht das Protokoll von Twinlane: %1</translation>
    </message>
</context>
<context>
    <name>bridge.name</name>
    <message>
        <source>each part of a ROS name is a letter, and then letters, digits or _</source>
        <translation>jeder Teil eines ROS-Namens besteht aus einem Buchstaben und danach Buchstaben, Ziffern oder _</translation>
    </message>
</context>
<context>
    <name>bridge.no-twin</name>
    <message>
        <source>the robot&apos;s side needs a live twin, and this server runs in lock-step</source>
        <translation>die Roboterseite braucht einen Live-Zwilling, doch dieser Server läuft im Gleichschritt</translation>
    </message>
</context>
<context>
    <name>bridge.no-welcome</name>
    <message>
        <source>no Twinlane server answers here</source>
        <translation>hier antwortet kein Twinlane-Server</translation>
    </message>
</context>
<context>
    <name>bridge.pace</name>
    <message>
        <source>a live twin keeps real time, so a bridge cannot set its pace</source>
        <translation>ein Live-Zwilling läuft in Echtzeit, daher kann eine Bridge sein Tempo nicht vorgeben</translation>
    </message>
</context>
<context>
    <name>bridge.refused</name>
    <message>
        <source>the server refuses: %1 (%2)</source>
        <translation>der Server lehnt ab: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>bridge.relay</name>
    <message>
        <source>a relay is KIND:TOPIC, and the kind is twist, odom, scan, fix or clock</source>
        <translation>eine Weiterleitung hat die Form KIND:TOPIC, mit der Art twist, odom, scan, fix oder clock</translation>
    </message>
</context>
<context>
    <name>bridge.relay-loop</name>
    <message>
        <source>this relayed topic would go round in a circle</source>
        <translation>dieses weitergeleitete Topic liefe im Kreis</translation>
    </message>
</context>
<context>
    <name>bridge.relay-refused</name>
    <message>
        <source>this relayed topic cannot be published here</source>
        <translation>dieses weitergeleitete Topic lässt sich hier nicht veröffentlichen</translation>
    </message>
</context>
<context>
    <name>bridge.same-namespace</name>
    <message>
        <source>&apos;%1&apos; needs a namespace that no other robot has</source>
        <translation>„%1“ braucht einen Namensraum, den kein anderer Roboter hat</translation>
    </message>
</context>
<context>
    <name>bridge.too-large</name>
    <message>
        <source>the server sent a line of over 64 MB</source>
        <translation>der Server hat eine Zeile von über 64 MB gesendet</translation>
    </message>
</context>
<context>
    <name>bridge.unknown-robot</name>
    <message>
        <source>this side has no robot &apos;%1&apos;</source>
        <translation>diese Seite hat keinen Roboter „%1“</translation>
    </message>
</context>
<context>
    <name>bridge.which-robot</name>
    <message>
        <source>say whose namespace this is, as ROBOT=%1</source>
        <translation>geben Sie an, wessen Namensraum das ist, als ROBOT=%1</translation>
    </message>
</context>
<context>
    <name>calibration.backwards</name>
    <message>
        <source>the time goes back to %1; a log holds one run, with the earliest row first</source>
        <translation>die Zeit springt auf %1 zurück; ein Log enthält einen einzigen Lauf, mit der frühesten Zeile zuerst</translation>
    </message>
</context>
<context>
    <name>calibration.brakes</name>
    <message>
        <source>a stop does not tell brakes from rolling resistance, so mainly the brakes are fitted</source>
        <translation>beim Anhalten sind Bremsen und Rollwiderstand nicht zu unterscheiden, daher werden vor allem die Bremsen angepasst</translation>
    </message>
</context>
<context>
    <name>calibration.control-period</name>
    <message>
        <source>a command waits for the twin&apos;s control period, so a single stop may be %1% longer or shorter; a shorter period narrows that</source>
        <translation>ein Befehl wartet auf den Regeltakt des Zwillings, daher kann ein einzelner Anhalteweg %1 % länger oder kürzer sein; ein kürzerer Takt verringert das</translation>
    </message>
</context>
<context>
    <name>calibration.grip</name>
    <message>
        <source>the project&apos;s road friction of %1 limits the twin&apos;s acceleration, so the torque holds for that weather</source>
        <translation>der Reibwert %1 des Projekts begrenzt die Beschleunigung des Zwillings, daher gilt das Drehmoment für dieses Wetter</translation>
    </message>
</context>
<context>
    <name>calibration.header</name>
    <message>
        <source>no header row names the columns time, command and speed</source>
        <translation>keine Kopfzeile nennt die Spalten time, command und speed</translation>
    </message>
</context>
<context>
    <name>calibration.memory</name>
    <message>
        <source>there is not enough memory for this log</source>
        <translation>für dieses Log reicht der Speicher nicht</translation>
    </message>
</context>
<context>
    <name>calibration.never-moves</name>
    <message>
        <source>the robot never moves, so there is nothing to fit</source>
        <translation>der Roboter bewegt sich nie, daher gibt es nichts anzupassen</translation>
    </message>
</context>
<context>
    <name>calibration.never-starts</name>
    <message>
        <source>the robot never speeds up, so the torque is only made to hold its speed</source>
        <translation>der Roboter beschleunigt nie, daher wird das Drehmoment nur so gewählt, dass er seine Geschwindigkeit hält</translation>
    </message>
</context>
<context>
    <name>calibration.never-stops</name>
    <message>
        <source>the robot never comes to a stop on a command of zero, so rolling resistance and brakes stay as they are</source>
        <translation>der Roboter kommt auf den Befehl null hin nie zum Stehen, daher bleiben Rollwiderstand und Bremsen unverändert</translation>
    </message>
</context>
<context>
    <name>calibration.never-told</name>
    <message>
        <source>the robot moves, but no command of that time tells it to</source>
        <translation>der Roboter bewegt sich, doch kein Befehl aus dieser Zeit verlangt das</translation>
    </message>
</context>
<context>
    <name>calibration.no-channel</name>
    <message>
        <source>&apos;%1&apos; is not among the log&apos;s %2</source>
        <translation>„%1“ fehlt im Log, das Folgendes enthält: %2</translation>
    </message>
</context>
<context>
    <name>calibration.no-fit</name>
    <message>
        <source>even the best twin is %1 m/s off; check that the commands are this robot&apos;s, in the speeds&apos; unit and direction, and the project&apos;s weather</source>
        <translation>selbst der beste Zwilling weicht um %1 m/s ab; prüfen Sie, ob die Befehle zu diesem Roboter gehören und Einheit und Richtung der Geschwindigkeiten haben, sowie das Wetter des Projekts</translation>
    </message>
</context>
<context>
    <name>calibration.no-ghost</name>
    <message>
        <source>no real robot ran beside &apos;%1&apos; in this run</source>
        <translation>in diesem Lauf fuhr kein realer Roboter neben „%1“</translation>
    </message>
</context>
<context>
    <name>calibration.no-robots</name>
    <message>
        <source>the project has no robot to calibrate</source>
        <translation>das Projekt hat keinen Roboter zum Kalibrieren</translation>
    </message>
</context>
<context>
    <name>calibration.no-rows</name>
    <message>
        <source>the table needs both commands and speeds below its header</source>
        <translation>die Tabelle braucht unter der Kopfzeile sowohl Befehle als auch Geschwindigkeiten</translation>
    </message>
</context>
<context>
    <name>calibration.ros2-bag</name>
    <message>
        <source>a ROS 2 bag cannot be read; export its topics as one CSV file</source>
        <translation>eine ROS-2-Bag-Datei lässt sich nicht lesen; exportieren Sie ihre Topics als eine CSV-Datei</translation>
    </message>
</context>
<context>
    <name>calibration.same-column</name>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation>zwei Spalten heißen „%1“</translation>
    </message>
</context>
<context>
    <name>calibration.shortened</name>
    <message>
        <source>only the first %1 minutes of driving are used</source>
        <translation>nur die ersten %1 Minuten der Fahrt werden verwendet</translation>
    </message>
</context>
<context>
    <name>calibration.sparse</name>
    <message>
        <source>it takes over ten speeds, at least two a second; in a table, give any other unit than seconds, as in &apos;time (ms)&apos;</source>
        <translation>nötig sind über zehn Geschwindigkeitswerte, mindestens zwei pro Sekunde; geben Sie in einer Tabelle andere Einheiten als Sekunden an, etwa „time (ms)“</translation>
    </message>
</context>
<context>
    <name>calibration.steady</name>
    <message>
        <source>the robot neither starts nor stops, so there is nothing to fit</source>
        <translation>der Roboter fährt weder an noch hält er, daher gibt es nichts anzupassen</translation>
    </message>
</context>
<context>
    <name>calibration.stops-differ</name>
    <message>
        <source>one of the stops is still %1% off</source>
        <translation>einer der Anhaltewege weicht noch um %1 % ab</translation>
    </message>
</context>
<context>
    <name>calibration.too-fast</name>
    <message>
        <source>%1 m/s is no robot&apos;s speed; in a table, give the unit in the header, as in &apos;speed (mm/s)&apos;</source>
        <translation>%1 m/s fährt kein Roboter; geben Sie in einer Tabelle die Einheit in der Kopfzeile an, etwa „speed (mm/s)“</translation>
    </message>
</context>
<context>
    <name>calibration.too-long</name>
    <message>
        <source>the log has more than %1 commands and speeds</source>
        <translation>das Log hat mehr als %1 Befehle und Geschwindigkeitswerte</translation>
    </message>
</context>
<context>
    <name>calibration.unit</name>
    <message>
        <source>the unit of column &apos;%1&apos; is not known; use seconds, metres and m/s</source>
        <translation>die Einheit der Spalte „%1“ ist unbekannt; verwenden Sie Sekunden, Meter und m/s</translation>
    </message>
</context>
<context>
    <name>calibration.unknown-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos; with a drive</source>
        <translation>das Projekt hat keinen Roboter „%1“ mit Antrieb</translation>
    </message>
</context>
<context>
    <name>calibration.which-command</name>
    <message>
        <source>the log has several commands; choose one of %1 with --command</source>
        <translation>das Log hat mehrere Befehle; wählen Sie mit --command einen aus %1</translation>
    </message>
</context>
<context>
    <name>calibration.which-speed</name>
    <message>
        <source>the log has several speeds; choose one of %1 with --speed</source>
        <translation>das Log hat mehrere Geschwindigkeiten; wählen Sie mit --speed eine aus %1</translation>
    </message>
</context>
<context>
    <name>catalog.unknown</name>
    <message>
        <source>no catalog &apos;%1&apos; is in the folders that CatalogLocations names</source>
        <translation>in den Ordnern, die CatalogLocations nennt, gibt es keinen Katalog „%1“</translation>
    </message>
</context>
<context>
    <name>catalog.unknown-entry</name>
    <message>
        <source>the catalog &apos;%1&apos; has no entry &apos;%2&apos;</source>
        <translation>der Katalog „%1“ hat keinen Eintrag „%2“</translation>
    </message>
</context>
<context>
    <name>catalog.unknown-parameter</name>
    <message>
        <source>the catalog entry &apos;%1&apos; declares no parameter %2</source>
        <translation>der Katalogeintrag „%1“ deklariert keinen Parameter %2</translation>
    </message>
</context>
<context>
    <name>catalog.wrong-kind</name>
    <message>
        <source>the catalog entry is a &lt;%1&gt;, but a &lt;%2&gt; is needed</source>
        <translation>der Katalogeintrag ist ein &lt;%1&gt;, nötig ist aber ein &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>check.against-traffic</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3 against the traffic</source>
        <translation>Knotenpunkt %1 verknüpft Fahrstreifen %4 von Straße %2 gegen die Fahrtrichtung mit Fahrstreifen %5 von Straße %3</translation>
    </message>
</context>
<context>
    <name>check.border-overlap</name>
    <message>
        <source>the border of lane %2 of road %1 lies %3 m inside its inner neighbour</source>
        <translation>der Rand von Fahrstreifen %2 der Straße %1 liegt %3 m weit in seinem inneren Nachbarn</translation>
    </message>
</context>
<context>
    <name>check.connection-no-lane</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3, and one of them is not there</source>
        <translation>Knotenpunkt %1 verknüpft Fahrstreifen %4 von Straße %2 mit Fahrstreifen %5 von Straße %3, doch einer davon fehlt</translation>
    </message>
</context>
<context>
    <name>check.contact-point</name>
    <message>
        <source>in junction %1, road %2 is connected to the wrong end of road %3</source>
        <translation>in Knotenpunkt %1 ist Straße %2 mit dem falschen Ende von Straße %3 verbunden</translation>
    </message>
</context>
<context>
    <name>check.curve-length</name>
    <message>
        <source>a curve of road %1 is %2 m long, but its length is given as %3 m</source>
        <translation>eine Kurve von Straße %1 ist %2 m lang, doch ihre Länge ist mit %3 m angegeben</translation>
    </message>
</context>
<context>
    <name>check.dead-end</name>
    <message>
        <source>lane %2 of road %1 leads nowhere</source>
        <translation>Fahrstreifen %2 von Straße %1 führt nirgendwohin</translation>
    </message>
</context>
<context>
    <name>check.foreign-connector</name>
    <message>
        <source>junction %1 has road %3 as a connecting road, but that does not name the junction</source>
        <translation>Knotenpunkt %1 hat Straße %3 als Verbindungsstraße, doch diese nennt den Knotenpunkt nicht</translation>
    </message>
</context>
<context>
    <name>check.gap</name>
    <message>
        <source>the reference line of road %1 has a gap of %2 m</source>
        <translation>die Referenzlinie von Straße %1 hat eine Lücke von %2 m</translation>
    </message>
</context>
<context>
    <name>check.incoming-connector</name>
    <message>
        <source>junction %1 has road %2 as an incoming road, though that is part of a junction</source>
        <translation>Knotenpunkt %1 hat Straße %2 als Zufahrt, obwohl diese Teil eines Knotenpunkts ist</translation>
    </message>
</context>
<context>
    <name>check.junction-needed</name>
    <message>
        <source>roads %1 and %3 both lead into one end of road %2, which takes a junction</source>
        <translation>die Straßen %1 und %3 münden beide in dasselbe Ende von Straße %2, wofür ein Knotenpunkt nötig ist</translation>
    </message>
</context>
<context>
    <name>check.kink</name>
    <message>
        <source>the reference line of road %1 has a kink of %2 degrees</source>
        <translation>die Referenzlinie von Straße %1 hat einen Knick von %2 Grad</translation>
    </message>
</context>
<context>
    <name>check.lane-gap</name>
    <message>
        <source>lane %2 of road %1 misses lane %6 of road %7 by %3 m</source>
        <translation>Fahrstreifen %2 von Straße %1 verfehlt Fahrstreifen %6 von Straße %7 um %3 m</translation>
    </message>
</context>
<context>
    <name>check.lane-ids</name>
    <message>
        <source>road %1 has a lane %2, but no lane %3</source>
        <translation>Straße %1 hat einen Fahrstreifen %2, aber keinen Fahrstreifen %3</translation>
    </message>
</context>
<context>
    <name>check.lane-link-not-returned</name>
    <message>
        <source>lane %2 of road %1 links to lane %3, which does not link back</source>
        <translation>Fahrstreifen %2 von Straße %1 verweist auf Fahrstreifen %3, der nicht zurückverweist</translation>
    </message>
</context>
<context>
    <name>check.lane-step</name>
    <message>
        <source>there is a step of %3 m between lane %2 of road %1 and lane %6 of road %7</source>
        <translation>zwischen Fahrstreifen %2 von Straße %1 und Fahrstreifen %6 von Straße %7 liegt eine Stufe von %3 m</translation>
    </message>
</context>
<context>
    <name>check.link-at-zero-width</name>
    <message>
        <source>lane %2 of road %1 is linked where it has no width</source>
        <translation>Fahrstreifen %2 von Straße %1 ist dort verknüpft, wo er keine Breite hat</translation>
    </message>
</context>
<context>
    <name>check.link-gap</name>
    <message>
        <source>roads %1 and %2 are linked, but their ends are %3 m apart</source>
        <translation>die Straßen %1 und %2 sind verknüpft, doch ihre Enden liegen %3 m auseinander</translation>
    </message>
</context>
<context>
    <name>check.link-kink</name>
    <message>
        <source>roads %1 and %2 meet with a kink of %3 degrees</source>
        <translation>die Straßen %1 und %2 treffen sich mit einem Knick von %3 Grad</translation>
    </message>
</context>
<context>
    <name>check.link-not-returned</name>
    <message>
        <source>road %1 links to road %2, which does not link back</source>
        <translation>Straße %1 verweist auf Straße %2, die nicht zurückverweist</translation>
    </message>
</context>
<context>
    <name>check.link-to-no-lane</name>
    <message>
        <source>lane %2 of road %1 links to a lane %3 that is not there</source>
        <translation>Fahrstreifen %2 von Straße %1 verweist auf einen Fahrstreifen %3, den es nicht gibt</translation>
    </message>
</context>
<context>
    <name>check.link-to-zero-width</name>
    <message>
        <source>lane %2 of road %1 links to lane %3 where that has no width</source>
        <translation>Fahrstreifen %2 von Straße %1 verweist auf Fahrstreifen %3, wo dieser keine Breite hat</translation>
    </message>
</context>
<context>
    <name>check.narrow</name>
    <message>
        <source>driving lane %2 of road %1 is only %3 m wide</source>
        <translation>Fahrstreifen %2 von Straße %1 ist nur %3 m breit</translation>
    </message>
</context>
<context>
    <name>check.negative-width</name>
    <message>
        <source>the width of lane %2 of road %1 falls to %3 m</source>
        <translation>die Breite von Fahrstreifen %2 der Straße %1 sinkt auf %3 m</translation>
    </message>
</context>
<context>
    <name>check.no-width</name>
    <message>
        <source>lane %2 of road %1 has neither a width nor a border</source>
        <translation>Fahrstreifen %2 von Straße %1 hat weder Breite noch Rand</translation>
    </message>
</context>
<context>
    <name>check.order</name>
    <message>
        <source>the &lt;%2&gt; records of road %1 are not in the order of their s</source>
        <translation>die &lt;%2&gt;-Einträge von Straße %1 sind nicht nach s geordnet</translation>
    </message>
</context>
<context>
    <name>check.overtaken</name>
    <message>
        <source>the link that this concerns is gone</source>
        <translation>die betroffene Verknüpfung gibt es nicht mehr</translation>
    </message>
</context>
<context>
    <name>check.record-s</name>
    <message>
        <source>a record of road %1 begins at s = %2, but the one before ends at %3</source>
        <translation>ein Eintrag von Straße %1 beginnt bei s = %2, doch der vorige endet bei %3</translation>
    </message>
</context>
<context>
    <name>check.stray-connection</name>
    <message>
        <source>junction %1 connects road %2 to road %3, which does not link to it</source>
        <translation>Knotenpunkt %1 verbindet Straße %2 mit Straße %3, die nicht auf sie verweist</translation>
    </message>
</context>
<context>
    <name>check.unlinked</name>
    <message>
        <source>roads %1 and %2 meet, but are not linked</source>
        <translation>die Straßen %1 und %2 treffen sich, sind aber nicht verknüpft</translation>
    </message>
</context>
<context>
    <name>check.unreachable</name>
    <message>
        <source>lane %2 of road %1 cannot be reached</source>
        <translation>Fahrstreifen %2 von Straße %1 ist nicht erreichbar</translation>
    </message>
</context>
<context>
    <name>check.wrong-end</name>
    <message>
        <source>road %1 links to the far end of road %2</source>
        <translation>Straße %1 verweist auf das ferne Ende von Straße %2</translation>
    </message>
</context>
<context>
    <name>cloud.cut</name>
    <message>
        <source>the file ends before all the points that its header announces</source>
        <translation>die Datei enthält nicht alle Punkte, die ihr Kopf ankündigt</translation>
    </message>
</context>
<context>
    <name>cloud.empty</name>
    <message>
        <source>there are no points; XYZ text, PLY and LAS can be read</source>
        <translation>es gibt keine Punkte; lesbar sind XYZ-Text, PLY und LAS</translation>
    </message>
</context>
<context>
    <name>cloud.foreign</name>
    <message>
        <source>the %1 format cannot be read; convert it to LAS or PLY first</source>
        <translation>das Format %1 kann nicht gelesen werden; wandeln Sie es zuerst in LAS oder PLY um</translation>
    </message>
</context>
<context>
    <name>cloud.laz</name>
    <message>
        <source>this is compressed LAZ; convert it to LAS first</source>
        <translation>dies ist komprimiertes LAZ; wandeln Sie es zuerst in LAS um</translation>
    </message>
</context>
<context>
    <name>cloud.many</name>
    <message>
        <source>a point cloud may have up to %1 points; thin it out first</source>
        <translation>eine Punktwolke darf bis zu %1 Punkte haben; dünnen Sie sie zuerst aus</translation>
    </message>
</context>
<context>
    <name>cloud.ply-row</name>
    <message>
        <source>the vertex lacks some of its %1 numbers</source>
        <translation>dem Vertex fehlen einige seiner %1 Zahlen</translation>
    </message>
</context>
<context>
    <name>cloud.ply-type</name>
    <message>
        <source>a property of the type &apos;%1&apos; cannot be read</source>
        <translation>eine Eigenschaft vom Typ „%1“ kann nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>cloud.ply-vertices</name>
    <message>
        <source>the PLY file has no vertices with x, y and z</source>
        <translation>die PLY-Datei hat keine Vertices mit x, y und z</translation>
    </message>
</context>
<context>
    <name>cloud.row</name>
    <message>
        <source>the row does not begin with three numbers</source>
        <translation>die Zeile beginnt nicht mit drei Zahlen</translation>
    </message>
</context>
<context>
    <name>cloud.some-units</name>
    <message>
        <source>the header names the unit of only some axes; x and y are taken in units of %1 m, and heights in units of %2 m</source>
        <translation>der Kopf nennt nur für einige Achsen die Einheit; x und y werden in Einheiten von %1 m gelesen, Höhen in Einheiten von %2 m</translation>
    </message>
</context>
<context>
    <name>csv.ambiguous</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, but other cells have &apos;%3&apos; as their decimal mark; save the table without thousands separators</source>
        <translation>Spalte %1 enthält „%2“, doch andere Zellen haben „%3“ als Dezimalzeichen; speichern Sie die Tabelle ohne Tausendertrennzeichen</translation>
    </message>
</context>
<context>
    <name>csv.extra-cells</name>
    <message>
        <source>the row has %1 cells but the header has %2; with decimal commas, separate the cells by semicolons</source>
        <translation>die Zeile hat %1 Zellen, die Kopfzeile aber %2; trennen Sie die Zellen bei Dezimalkommas mit Semikolons</translation>
    </message>
</context>
<context>
    <name>csv.header</name>
    <message>
        <source>no header row names the columns %1</source>
        <translation>keine Kopfzeile nennt die Spalten %1</translation>
    </message>
</context>
<context>
    <name>csv.number</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, which is not a number</source>
        <translation>Spalte %1 enthält „%2“, was keine Zahl ist</translation>
    </message>
</context>
<context>
    <name>csv.unit</name>
    <message>
        <source>the unit of column &apos;%1&apos; is not known; use metres</source>
        <translation>die Einheit der Spalte „%1“ ist unbekannt; verwenden Sie Meter</translation>
    </message>
</context>
<context>
    <name>edit.catalog-exists</name>
    <message>
        <source>there is a file &apos;%1&apos; already</source>
        <translation>es gibt bereits eine Datei „%1“</translation>
    </message>
</context>
<context>
    <name>edit.catalog-folder</name>
    <message>
        <source>the scenario keeps such catalogs in the folder &apos;%1&apos;</source>
        <translation>das Szenario hält solche Kataloge im Ordner „%1“</translation>
    </message>
</context>
<context>
    <name>edit.characters</name>
    <message>
        <source>&apos;%1&apos; holds characters that XML cannot store</source>
        <translation>„%1“ enthält Zeichen, die XML nicht speichern kann</translation>
    </message>
</context>
<context>
    <name>edit.date</name>
    <message>
        <source>write the date and time like 2025-06-21T12:00:00</source>
        <translation>schreiben Sie Datum und Zeit wie 2025-06-21T12:00:00</translation>
    </message>
    <message>
        <source>the date must look like 2025-12-21</source>
        <translation>das Datum muss die Form 2025-12-21 haben</translation>
    </message>
</context>
<context>
    <name>edit.encoding</name>
    <message>
        <source>a file keeps the encoding that it came in</source>
        <translation>eine Datei behält ihre ursprüngliche Kodierung</translation>
    </message>
</context>
<context>
    <name>edit.expression</name>
    <message>
        <source>OpenSCENARIO 1.%1 allows no expression here</source>
        <translation>OpenSCENARIO 1.%1 erlaubt hier keinen Ausdruck</translation>
    </message>
</context>
<context>
    <name>edit.legacy-scenario</name>
    <message>
        <source>a scenario older than OpenSCENARIO 1.0 is edited in the inspector or the source</source>
        <translation>ein Szenario vor OpenSCENARIO 1.0 wird im Inspektor oder im Quelltext bearbeitet</translation>
    </message>
</context>
<context>
    <name>edit.master-stands</name>
    <message>
        <source>%1 does not move, so give it a speed first</source>
        <translation>%1 bewegt sich nicht; legen Sie zuerst eine Geschwindigkeit fest</translation>
    </message>
</context>
<context>
    <name>edit.name</name>
    <message>
        <source>a name cannot be empty, begin with &apos;$&apos; or hold &apos;::&apos;</source>
        <translation>ein Name darf nicht leer sein, mit „$“ beginnen oder „::“ enthalten</translation>
    </message>
</context>
<context>
    <name>edit.name-taken</name>
    <message>
        <source>something else is called &apos;%1&apos; already</source>
        <translation>etwas anderes heißt bereits „%1“</translation>
    </message>
</context>
<context>
    <name>edit.namespace</name>
    <message>
        <source>a namespace can be changed only in the source</source>
        <translation>ein Namensraum lässt sich nur im Quelltext ändern</translation>
    </message>
</context>
<context>
    <name>edit.newer-word</name>
    <message>
        <source>&apos;%1&apos; needs OpenSCENARIO 1.%2</source>
        <translation>„%1“ braucht OpenSCENARIO 1.%2</translation>
    </message>
</context>
<context>
    <name>edit.no-approach</name>
    <message>
        <source>a turn pocket is for traffic that can turn that way at a junction</source>
        <translation>ein Abbiegestreifen ist für Verkehr, der an einem Knotenpunkt in diese Richtung abbiegen kann</translation>
    </message>
</context>
<context>
    <name>edit.no-earlier</name>
    <message>
        <source>&apos;%1&apos; starts as soon as its condition is met, so change that to start it earlier</source>
        <translation>„%1“ startet, sobald seine Bedingung erfüllt ist; ändern Sie diese für einen früheren Start</translation>
    </message>
</context>
<context>
    <name>edit.no-entry</name>
    <message>
        <source>no catalog of this scenario has an entry that fits here</source>
        <translation>kein Katalog dieses Szenarios hat einen Eintrag, der hierher passt</translation>
    </message>
</context>
<context>
    <name>edit.no-parameter</name>
    <message>
        <source>the entry has no further parameter to assign</source>
        <translation>der Eintrag hat keinen weiteren Parameter zum Zuweisen</translation>
    </message>
</context>
<context>
    <name>edit.no-road-file</name>
    <message>
        <source>the project has no road file; start a new map to draw roads</source>
        <translation>das Projekt hat keine Straßendatei; beginnen Sie eine neue Karte, um Straßen zu zeichnen</translation>
    </message>
</context>
<context>
    <name>edit.no-way</name>
    <message>
        <source>no way leads to this lane in its direction of travel</source>
        <translation>zu diesem Fahrstreifen führt in seiner Fahrtrichtung kein Weg</translation>
    </message>
</context>
<context>
    <name>edit.no-wheel</name>
    <message>
        <source>nobody is at the wheel</source>
        <translation>niemand ist am Steuer</translation>
    </message>
</context>
<context>
    <name>edit.not-ahead</name>
    <message>
        <source>this place is not ahead of %1 on its way</source>
        <translation>dieser Ort liegt nicht auf dem Weg vor %1</translation>
    </message>
</context>
<context>
    <name>edit.not-text</name>
    <message>
        <source>%1 holds other elements; name an attribute with /@name</source>
        <translation>%1 enthält andere Elemente; nennen Sie ein Attribut mit /@name</translation>
    </message>
</context>
<context>
    <name>edit.nothing-to-name</name>
    <message>
        <source>the scenario has nothing yet that its &apos;%1&apos; could name</source>
        <translation>im Szenario gibt es noch nichts, worauf „%1“ verweisen könnte</translation>
    </message>
</context>
<context>
    <name>edit.only-catalog</name>
    <message>
        <source>a catalog is open; open or start a scenario to do this</source>
        <translation>ein Katalog ist geöffnet; öffnen oder beginnen Sie dafür ein Szenario</translation>
    </message>
</context>
<context>
    <name>edit.other-version</name>
    <message>
        <source>line %1 does not fit OpenSCENARIO 1.%2</source>
        <translation>Zeile %1 passt nicht zu OpenSCENARIO 1.%2</translation>
    </message>
</context>
<context>
    <name>edit.overtaken</name>
    <message>
        <source>the project changed meanwhile; try again</source>
        <translation>das Projekt hat sich inzwischen geändert; versuchen Sie es erneut</translation>
    </message>
</context>
<context>
    <name>edit.parameter-name</name>
    <message>
        <source>a parameter&apos;s name is made of the letters A to Z, digits and &apos;_&apos;, and does not begin with a digit</source>
        <translation>ein Parametername besteht aus den Buchstaben A bis Z, Ziffern und „_“ und beginnt nicht mit einer Ziffer</translation>
    </message>
</context>
<context>
    <name>edit.route-start</name>
    <message>
        <source>%1 does not start on a lane, so it cannot have a route</source>
        <translation>%1 startet nicht auf einem Fahrstreifen und kann daher keine Route haben</translation>
    </message>
</context>
<context>
    <name>edit.stale-run</name>
    <message>
        <source>the latest change is still being simulated</source>
        <translation>die letzte Änderung wird noch simuliert</translation>
    </message>
</context>
<context>
    <name>edit.time-of-day</name>
    <message>
        <source>the time of day must look like 18:30</source>
        <translation>die Tageszeit muss die Form 18:30 haben</translation>
    </message>
</context>
<context>
    <name>edit.too-heavy</name>
    <message>
        <source>OpenSCENARIO 1.0 cannot state more than 25 mm/h</source>
        <translation>OpenSCENARIO 1.0 kann nicht mehr als 25 mm/h angeben</translation>
    </message>
</context>
<context>
    <name>edit.version</name>
    <message>
        <source>Twinlane writes OpenSCENARIO 1.0 to 1.3</source>
        <translation>Twinlane schreibt OpenSCENARIO 1.0 bis 1.3</translation>
    </message>
</context>
<context>
    <name>expression.not-finite</name>
    <message>
        <source>%1 has no finite value: it divides by zero, overflows or leaves a function&apos;s domain</source>
        <translation>%1 hat keinen endlichen Wert: Division durch null, Überlauf oder außerhalb des Definitionsbereichs einer Funktion</translation>
    </message>
</context>
<context>
    <name>expression.operand</name>
    <message>
        <source>%1 needs a number, but the parameter %2 is not one</source>
        <translation>%1 braucht eine Zahl, doch der Parameter %2 ist keine</translation>
    </message>
</context>
<context>
    <name>expression.syntax</name>
    <message>
        <source>the expression %1 cannot be read from &apos;%2&apos; on</source>
        <translation>der Ausdruck %1 ist ab „%2“ nicht lesbar</translation>
    </message>
</context>
<context>
    <name>expression.too-deep</name>
    <message>
        <source>%1 is nested deeper than the limit of %2</source>
        <translation>%1 ist tiefer verschachtelt als die Grenze von %2</translation>
    </message>
</context>
<context>
    <name>expression.unfinished</name>
    <message>
        <source>the expression %1 is unfinished</source>
        <translation>der Ausdruck %1 ist unvollständig</translation>
    </message>
</context>
<context>
    <name>extract.not-two</name>
    <message>
        <source>only what happens between two agents can be extracted</source>
        <translation>extrahieren lässt sich nur, was zwischen zwei Agenten geschieht</translation>
    </message>
</context>
<context>
    <name>extract.own-file</name>
    <message>
        <source>this file is part of the open project; choose another name</source>
        <translation>diese Datei gehört zum geöffneten Projekt; wählen Sie einen anderen Namen</translation>
    </message>
</context>
<context>
    <name>file.archive</name>
    <message>
        <source>this is a compressed archive; unpack it first</source>
        <translation>dies ist ein komprimiertes Archiv; entpacken Sie es zuerst</translation>
    </message>
</context>
<context>
    <name>file.cancelled</name>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
</context>
<context>
    <name>file.empty</name>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
</context>
<context>
    <name>file.encoding</name>
    <message>
        <source>the file is not valid %1 text; it may be cut short</source>
        <translation>die Datei ist kein gültiger %1-Text; vielleicht ist sie abgeschnitten</translation>
    </message>
</context>
<context>
    <name>file.lfs-pointer</name>
    <message>
        <source>this is a Git LFS pointer, not the file itself; fetch it with &apos;git lfs pull&apos;</source>
        <translation>dies ist ein Git-LFS-Zeiger, nicht die Datei selbst; holen Sie sie mit „git lfs pull“</translation>
    </message>
</context>
<context>
    <name>file.memory</name>
    <message>
        <source>there is not enough memory to open the file</source>
        <translation>zum Öffnen der Datei reicht der Speicher nicht</translation>
    </message>
</context>
<context>
    <name>file.missing</name>
    <message>
        <source>the file does not exist</source>
        <translation>die Datei existiert nicht</translation>
    </message>
</context>
<context>
    <name>file.not-regular</name>
    <message>
        <source>this is a folder or device, not a file</source>
        <translation>dies ist ein Ordner oder Gerät, keine Datei</translation>
    </message>
</context>
<context>
    <name>file.too-large</name>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
</context>
<context>
    <name>file.unreadable</name>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>die Datei lässt sich nicht lesen: %1</translation>
    </message>
</context>
<context>
    <name>file.unwritable</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>die Datei lässt sich nicht schreiben: %1</translation>
    </message>
</context>
<context>
    <name>follow.lost</name>
    <message>
        <source>&lt;%1&gt; has lost its place on the roads</source>
        <translation>&lt;%1&gt; hat seinen Platz auf den Straßen verloren</translation>
    </message>
</context>
<context>
    <name>follow.parameter</name>
    <message>
        <source>&lt;%1&gt; depends on parameters, and could not follow its road</source>
        <translation>&lt;%1&gt; hängt von Parametern ab und konnte seiner Straße nicht folgen</translation>
    </message>
</context>
<context>
    <name>follow.plan</name>
    <message>
        <source>&lt;%1&gt; was for other arms than its junction has now, and was removed</source>
        <translation>&lt;%1&gt; galt für andere Arme, als sein Knotenpunkt jetzt hat, und wurde entfernt</translation>
    </message>
</context>
<context>
    <name>intervention.absent</name>
    <message>
        <source>the intervention does nothing, since &apos;%1&apos; is not there then</source>
        <translation>der Eingriff bewirkt nichts, da „%1“ zu dieser Zeit nicht da ist</translation>
    </message>
</context>
<context>
    <name>intervention.no-room</name>
    <message>
        <source>&apos;%1&apos; is not added, since there is no room for it within %2 s</source>
        <translation>„%1“ wird nicht eingesetzt, da binnen %2 s kein Platz frei wird</translation>
    </message>
</context>
<context>
    <name>intervention.no-traffic</name>
    <message>
        <source>the hold does nothing, since the signals work only with traffic</source>
        <translation>das Halten bewirkt nichts, da die Signale nur mit Verkehr arbeiten</translation>
    </message>
</context>
<context>
    <name>intervention.no-wheel</name>
    <message>
        <source>&apos;%1&apos; is on foot, and has no wheel to take</source>
        <translation>„%1“ ist zu Fuß und hat kein Steuer zum Übernehmen</translation>
    </message>
</context>
<context>
    <name>intervention.same-number</name>
    <message>
        <source>another added agent has the number %1 already</source>
        <translation>ein anderer eingesetzter Agent hat bereits die Nummer %1</translation>
    </message>
</context>
<context>
    <name>intervention.speed</name>
    <message>
        <source>give a speed from 0 to 250 km/h, such as 30 or 8 m/s</source>
        <translation>geben Sie eine Geschwindigkeit von 0 bis 250 km/h an, etwa 30 oder 8 m/s</translation>
    </message>
</context>
<context>
    <name>intervention.unknown-agent</name>
    <message>
        <source>&apos;%1&apos; is neither an entity, nor an agent&apos;s name like car#12</source>
        <translation>„%1“ ist weder eine Entität noch ein Agentenname wie car#12</translation>
    </message>
</context>
<context>
    <name>junction.absent-road</name>
    <message>
        <source>junction %1 connects road %2, which is not in the file</source>
        <translation>Knotenpunkt %1 verbindet Straße %2, die nicht in der Datei steht</translation>
    </message>
</context>
<context>
    <name>legacy.unknown-road</name>
    <message>
        <source>the map has no road &apos;%1&apos;</source>
        <translation>die Karte hat keine Straße „%1“</translation>
    </message>
</context>
<context>
    <name>net.address</name>
    <message>
        <source>this is no usable address: %1</source>
        <translation>dies ist keine brauchbare Adresse: %1</translation>
    </message>
</context>
<context>
    <name>net.connect</name>
    <message>
        <source>cannot connect: %1</source>
        <translation>keine Verbindung möglich: %1</translation>
    </message>
</context>
<context>
    <name>net.listen</name>
    <message>
        <source>cannot listen here: %1</source>
        <translation>hier lassen sich keine Verbindungen annehmen: %1</translation>
    </message>
</context>
<context>
    <name>osm.buildings</name>
    <message>
        <source>buildings that are underground, far from any road or not whole in the extract were left out: %1</source>
        <translation>Gebäude, die unterirdisch, fern jeder Straße oder im Auszug unvollständig sind, wurden ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>osm.clipped</name>
    <message>
        <source>roads that reach beyond the extract end at their last node in it: %1</source>
        <translation>Straßen, die über den Auszug hinausreichen, enden an ihrem letzten Knoten darin: %1</translation>
    </message>
</context>
<context>
    <name>osm.json</name>
    <message>
        <source>this is JSON; export the extract as OpenStreetMap&apos;s XML or PBF</source>
        <translation>dies ist JSON; exportieren Sie den Auszug als OpenStreetMap-XML oder -PBF</translation>
    </message>
</context>
<context>
    <name>osm.many-buildings</name>
    <message>
        <source>the extract has more than %1 buildings; cut out a smaller area</source>
        <translation>der Auszug hat mehr als %1 Gebäude; schneiden Sie ein kleineres Gebiet aus</translation>
    </message>
</context>
<context>
    <name>osm.many-roads</name>
    <message>
        <source>the extract has more than %1 roads and paths; cut out a smaller area</source>
        <translation>der Auszug hat mehr als %1 Straßen und Wege; schneiden Sie ein kleineres Gebiet aus</translation>
    </message>
</context>
<context>
    <name>osm.no-roads</name>
    <message>
        <source>the extract has no public road for cars</source>
        <translation>der Auszug hat keine öffentliche Straße für Autos</translation>
    </message>
</context>
<context>
    <name>osm.other-ways</name>
    <message>
        <source>ways of the kind &apos;%1&apos; are not public roads for cars, and were left out: %2</source>
        <translation>Wege der Art „%1“ sind keine öffentlichen Straßen für Autos und wurden ausgelassen: %2</translation>
    </message>
</context>
<context>
    <name>osm.railways</name>
    <message>
        <source>railway lines and platforms were left out: %1</source>
        <translation>Bahnstrecken und Bahnsteige wurden ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>osm.restrictions</name>
    <message>
        <source>turn restrictions were left out, so their turns are allowed: %1</source>
        <translation>Abbiegeverbote wurden ausgelassen, das Abbiegen ist dort also erlaubt: %1</translation>
    </message>
</context>
<context>
    <name>osm.wide</name>
    <message>
        <source>the extract is more than %1 km across; cut out a smaller area</source>
        <translation>der Auszug misst mehr als %1 km; schneiden Sie ein kleineres Gebiet aus</translation>
    </message>
</context>
<context>
    <name>pack.not-empty</name>
    <message>
        <source>a project can be packed only into a new or empty folder</source>
        <translation>ein Projekt lässt sich nur in einen neuen oder leeren Ordner packen</translation>
    </message>
</context>
<context>
    <name>parameter.constraint</name>
    <message>
        <source>the parameter %1 is %2, which its constraints do not allow</source>
        <translation>der Parameter %1 ist %2, was seine Einschränkungen nicht erlauben</translation>
    </message>
</context>
<context>
    <name>parameter.cycle</name>
    <message>
        <source>the parameter %1 depends on itself: %1 → %2</source>
        <translation>der Parameter %1 hängt von sich selbst ab: %1 → %2</translation>
    </message>
</context>
<context>
    <name>parameter.duplicate</name>
    <message>
        <source>the parameter %1 is declared twice; the later value counts</source>
        <translation>der Parameter %1 ist doppelt deklariert; der spätere Wert gilt</translation>
    </message>
</context>
<context>
    <name>parameter.unknown</name>
    <message>
        <source>the parameter %1 is not declared, or only further down</source>
        <translation>der Parameter %1 ist nicht oder erst weiter unten deklariert</translation>
    </message>
</context>
<context>
    <name>paste.along</name>
    <message>
        <source>&apos;%1&apos; came along</source>
        <translation>„%1“ wurde mit übernommen</translation>
    </message>
</context>
<context>
    <name>paste.entry</name>
    <message>
        <source>the catalog entry &apos;%1&apos; was written out in full</source>
        <translation>der Katalogeintrag „%1“ wurde vollständig ausgeschrieben</translation>
    </message>
</context>
<context>
    <name>paste.expression</name>
    <message>
        <source>OpenSCENARIO 1.0 has no expressions, so their values were written</source>
        <translation>OpenSCENARIO 1.0 kennt keine Ausdrücke, daher wurden ihre Werte geschrieben</translation>
    </message>
</context>
<context>
    <name>paste.left-out</name>
    <message>
        <source>%1 was left out of &lt;%2&gt;, since OpenSCENARIO 1.%3 lacks it</source>
        <translation>%1 wurde in &lt;%2&gt; ausgelassen, da OpenSCENARIO 1.%3 es nicht kennt</translation>
    </message>
</context>
<context>
    <name>paste.missing</name>
    <message>
        <source>there is no &apos;%1&apos; here</source>
        <translation>hier gibt es kein „%1“</translation>
    </message>
</context>
<context>
    <name>paste.nowhere</name>
    <message>
        <source>there is no place for &lt;%1&gt; here</source>
        <translation>hier ist kein Platz für &lt;%1&gt;</translation>
    </message>
</context>
<context>
    <name>paste.respelled</name>
    <message>
        <source>&apos;%1&apos; became &apos;%2&apos; for OpenSCENARIO 1.%3</source>
        <translation>aus „%1“ wurde „%2“ für OpenSCENARIO 1.%3</translation>
    </message>
</context>
<context>
    <name>paste.road</name>
    <message>
        <source>there is no road &apos;%1&apos; here</source>
        <translation>hier gibt es keine Straße „%1“</translation>
    </message>
</context>
<context>
    <name>paste.version</name>
    <message>
        <source>OpenSCENARIO 1.%3 has no %1 in &lt;%2&gt;</source>
        <translation>OpenSCENARIO 1.%3 kennt kein %1 in &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>path.ambiguous</name>
    <message>
        <source>%1 matches several elements; choose one with [@id=&apos;…&apos;] or [1]</source>
        <translation>%1 trifft auf mehrere Elemente zu; wählen Sie eines mit [@id=&apos;…&apos;] oder [1]</translation>
    </message>
</context>
<context>
    <name>path.no-match</name>
    <message>
        <source>no element matches %1</source>
        <translation>kein Element passt zu %1</translation>
    </message>
</context>
<context>
    <name>path.syntax</name>
    <message>
        <source>%1 is not a path like /OpenDRIVE/road[@id=&apos;7&apos;]/@name</source>
        <translation>%1 ist kein Pfad wie /OpenDRIVE/road[@id=&apos;7&apos;]/@name</translation>
    </message>
</context>
<context>
    <name>photo.geotiff</name>
    <message>
        <source>the image needs a world file beside it, such as %1; a GeoTIFF&apos;s own tags are not read, but &apos;listgeo -tfw&apos; writes one from them</source>
        <translation>neben dem Bild muss ein World-File liegen, etwa %1; die Tags eines GeoTIFFs werden nicht gelesen, aber „listgeo -tfw“ schreibt daraus eines</translation>
    </message>
</context>
<context>
    <name>photo.large</name>
    <message>
        <source>the orthophoto has more than %1 million pixels; crop it or scale it down</source>
        <translation>das Orthofoto hat mehr als %1 Millionen Pixel; schneiden Sie es zu oder verkleinern Sie es</translation>
    </message>
</context>
<context>
    <name>photo.no-world-file</name>
    <message>
        <source>the image needs a world file beside it, such as %1</source>
        <translation>neben dem Bild muss eine World-Datei liegen, etwa %1</translation>
    </message>
</context>
<context>
    <name>photo.unreadable</name>
    <message>
        <source>the orthophoto is missing, damaged, or not a PNG, JPEG, TIFF or BMP image</source>
        <translation>das Orthofoto fehlt, ist beschädigt oder ist kein PNG-, JPEG-, TIFF- oder BMP-Bild</translation>
    </message>
</context>
<context>
    <name>photo.world-file</name>
    <message>
        <source>a world file has six numbers, one to a line, and gives its pixels a size</source>
        <translation>eine World-Datei hat sechs Zahlen, eine pro Zeile, und gibt den Pixeln eine Größe</translation>
    </message>
</context>
<context>
    <name>photo.world-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
</context>
<context>
    <name>position.beyond-road</name>
    <message>
        <source>s is %1, but road &apos;%2&apos; runs from 0 to %3</source>
        <translation>s ist %1, doch Straße „%2“ reicht von 0 bis %3</translation>
    </message>
</context>
<context>
    <name>position.no-georeference</name>
    <message>
        <source>the road has no geoReference that can place this latitude and longitude</source>
        <translation>die Straße hat keine geoReference, mit der sich diese Breite und Länge verorten ließen</translation>
    </message>
</context>
<context>
    <name>position.no-roads</name>
    <message>
        <source>no road can be found for this point</source>
        <translation>zu diesem Punkt lässt sich keine Straße finden</translation>
    </message>
</context>
<context>
    <name>position.unknown-lane</name>
    <message>
        <source>road &apos;%1&apos; has no lane %2 at s = %3</source>
        <translation>Straße „%1“ hat bei s = %3 keinen Fahrstreifen %2</translation>
    </message>
</context>
<context>
    <name>position.unknown-road</name>
    <message>
        <source>there is no road &apos;%1&apos;</source>
        <translation>es gibt keine Straße „%1“</translation>
    </message>
</context>
<context>
    <name>problems.too-many</name>
    <message>
        <source>there are more problems than the %1 that are listed</source>
        <translation>es gibt mehr Probleme als die %1 aufgeführten</translation>
    </message>
</context>
<context>
    <name>profile.bad-name</name>
    <message>
        <source>a name cannot be empty, begin with $, or begin or end with a space</source>
        <translation>ein Name darf nicht leer sein, mit $ beginnen oder mit einem Leerzeichen beginnen oder enden</translation>
    </message>
</context>
<context>
    <name>profile.bad-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is &apos;%2&apos;, which is not a number</source>
        <translation>die Wahrscheinlichkeit von „%1“ ist „%2“, was keine Zahl ist</translation>
    </message>
</context>
<context>
    <name>profile.blind</name>
    <message>
        <source>%1 is linked to no sensor, so it sees nothing</source>
        <translation>%1 ist mit keinem Sensor verknüpft und sieht daher nichts</translation>
    </message>
</context>
<context>
    <name>profile.duplicate</name>
    <message>
        <source>a second %1 profile is named &apos;%2&apos;, and is left out</source>
        <translation>ein zweites %1-Profil heißt „%2“ und wird ausgelassen</translation>
    </message>
</context>
<context>
    <name>profile.duplicate-sensor</name>
    <message>
        <source>a second sensor has the id %1, and is left out</source>
        <translation>ein zweiter Sensor hat die ID %1 und wird ausgelassen</translation>
    </message>
</context>
<context>
    <name>profile.in-use</name>
    <message>
        <source>&apos;%1&apos; is defined by this profile; give it another one first</source>
        <translation>„%1“ ist durch dieses Profil definiert; weisen Sie zuerst ein anderes zu</translation>
    </message>
</context>
<context>
    <name>profile.incomplete</name>
    <message>
        <source>the agent profile &apos;%1&apos; needs a driver and a vehicle</source>
        <translation>das Agentenprofil „%1“ braucht einen Fahrer und ein Fahrzeug</translation>
    </message>
</context>
<context>
    <name>profile.name-taken</name>
    <message>
        <source>another profile of this type is named &apos;%1&apos;</source>
        <translation>ein anderes Profil dieses Typs heißt „%1“</translation>
    </message>
</context>
<context>
    <name>profile.negative-mean</name>
    <message>
        <source>such a distribution has only positive values</source>
        <translation>eine solche Verteilung hat nur positive Werte</translation>
    </message>
</context>
<context>
    <name>profile.negative-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is %2, which is negative</source>
        <translation>die Wahrscheinlichkeit von „%1“ ist %2 und damit negativ</translation>
    </message>
</context>
<context>
    <name>profile.negative-spread</name>
    <message>
        <source>the %1 of %2 is negative</source>
        <translation>%1 von %2 ist negativ</translation>
    </message>
</context>
<context>
    <name>profile.no-driver-type</name>
    <message>
        <source>the driver profile has no Type</source>
        <translation>das Fahrerprofil hat keinen Type</translation>
    </message>
</context>
<context>
    <name>profile.no-follower</name>
    <message>
        <source>&apos;%1&apos; ignores lane changes and trajectories, since its vehicle has no trajectory follower</source>
        <translation>„%1“ ignoriert Fahrstreifenwechsel und Trajektorien, da das Fahrzeug keinen Trajektorienfolger hat</translation>
    </message>
</context>
<context>
    <name>profile.no-number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a number</source>
        <translation>%1 ist „%2“, was keine Zahl ist</translation>
    </message>
</context>
<context>
    <name>profile.no-sensor</name>
    <message>
        <source>the link is to sensor %1, which the vehicle does not have</source>
        <translation>die Verknüpfung gilt Sensor %1, den das Fahrzeug nicht hat</translation>
    </message>
</context>
<context>
    <name>profile.no-system</name>
    <message>
        <source>%1 has no system with the id &apos;%2&apos;</source>
        <translation>%1 hat kein System mit der ID „%2“</translation>
    </message>
</context>
<context>
    <name>profile.not-normal</name>
    <message>
        <source>the probabilities in %1 add up to %2, and count in proportion</source>
        <translation>die Wahrscheinlichkeiten in %1 ergeben %2 und zählen im Verhältnis</translation>
    </message>
</context>
<context>
    <name>profile.reversed-bounds</name>
    <message>
        <source>the bounds of %1 are reversed: its least value is above its greatest</source>
        <translation>die Grenzen von %1 sind vertauscht: der kleinste Wert liegt über dem größten</translation>
    </message>
</context>
<context>
    <name>profile.reversed-scatter</name>
    <message>
        <source>the bounds are reversed: lowerBound is %1 and upperBound is %2</source>
        <translation>die Grenzen sind vertauscht: lowerBound ist %1 und upperBound ist %2</translation>
    </message>
</context>
<context>
    <name>profile.too-deep</name>
    <message>
        <source>lists and references nest beyond the limit of %1 levels or %2 values; a profile may refer to itself</source>
        <translation>Listen und Verweise sind über die Grenze von %1 Ebenen oder %2 Werten hinaus verschachtelt; vielleicht verweist ein Profil auf sich selbst</translation>
    </message>
</context>
<context>
    <name>profile.too-many-sensors</name>
    <message>
        <source>the vehicle has more sensors than the limit of %1</source>
        <translation>das Fahrzeug hat mehr als die zulässigen %1 Sensoren</translation>
    </message>
</context>
<context>
    <name>profile.trajectory-order</name>
    <message>
        <source>the point&apos;s time is not after the one before, so it is left out</source>
        <translation>die Zeit des Punkts liegt nicht nach der des vorigen, daher wird er ausgelassen</translation>
    </message>
</context>
<context>
    <name>profile.trajectory-short</name>
    <message>
        <source>the trajectory has fewer than two points</source>
        <translation>die Trajektorie hat weniger als zwei Punkte</translation>
    </message>
</context>
<context>
    <name>profile.unknown</name>
    <message>
        <source>there is no %1 profile named &apos;%2&apos;</source>
        <translation>es gibt kein %1-Profil namens „%2“</translation>
    </message>
</context>
<context>
    <name>profile.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to give a profile to</source>
        <translation>das Szenario hat keine Entität „%1“, die ein Profil erhalten könnte</translation>
    </message>
</context>
<context>
    <name>profile.unknown-model</name>
    <message>
        <source>the scenario&apos;s catalogs have no vehicle model &apos;%1&apos;</source>
        <translation>die Kataloge des Szenarios haben kein Fahrzeugmodell „%1“</translation>
    </message>
</context>
<context>
    <name>profile.unknown-module</name>
    <message>
        <source>the blueprint has no component &apos;%1&apos;</source>
        <translation>der Bauplan hat keine Komponente „%1“</translation>
    </message>
</context>
<context>
    <name>profile.zero-sum</name>
    <message>
        <source>the probabilities in %1 add up to zero, so nothing can be drawn</source>
        <translation>die Wahrscheinlichkeiten in %1 ergeben null, daher lässt sich nichts ziehen</translation>
    </message>
</context>
<context>
    <name>project.empty</name>
    <message>
        <source>the project names neither a &lt;Scenario&gt; nor a &lt;Road&gt;</source>
        <translation>das Projekt nennt weder &lt;Scenario&gt; noch &lt;Road&gt;</translation>
    </message>
</context>
<context>
    <name>project.foreign-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, so this is not a road, a scenario, an openPASS configuration or catalog, or a Twinlane project</source>
        <translation>das Wurzelelement ist &lt;%1&gt;, also ist dies weder Straße noch Szenario, openPASS-Konfiguration, openPASS-Katalog oder Twinlane-Projekt</translation>
    </message>
</context>
<context>
    <name>project.legacy-incomplete</name>
    <message>
        <source>the scenario needs a &lt;Storyboard&gt;, and a &lt;Logics&gt; that names its road</source>
        <translation>das Szenario braucht ein &lt;Storyboard&gt; und ein &lt;Logics&gt;, das seine Straße nennt</translation>
    </message>
</context>
<context>
    <name>project.missing-file</name>
    <message>
        <source>the file &apos;%1&apos; that &lt;%2&gt; names does not exist</source>
        <translation>die in &lt;%2&gt; genannte Datei „%1“ existiert nicht</translation>
    </message>
</context>
<context>
    <name>project.newer</name>
    <message>
        <source>the project has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>das Projekt hat die Formatversion %1 eines neueren Twinlane; dieses liest bis %2</translation>
    </message>
</context>
<context>
    <name>project.no-experiment</name>
    <message>
        <source>an openPASS configuration must name a &lt;ProfilesCatalog&gt; and an &lt;OpenScenarioFile&gt;</source>
        <translation>eine openPASS-Konfiguration muss einen &lt;ProfilesCatalog&gt; und ein &lt;OpenScenarioFile&gt; nennen</translation>
    </message>
</context>
<context>
    <name>project.no-storyboard</name>
    <message>
        <source>the file has no &lt;Storyboard&gt;, so it is not a scenario; it ends with &lt;%1&gt;</source>
        <translation>die Datei hat kein &lt;Storyboard&gt; und ist daher kein Szenario; sie endet mit &lt;%1&gt;</translation>
    </message>
</context>
<context>
    <name>project.unknown-element</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but means nothing to this Twinlane</source>
        <translation>&lt;%1&gt; bleibt in der Datei, hat für dieses Twinlane aber keine Bedeutung</translation>
    </message>
</context>
<context>
    <name>project.unknown-parameter</name>
    <message>
        <source>the scenario declares no parameter %1</source>
        <translation>das Szenario deklariert keinen Parameter %1</translation>
    </message>
</context>
<context>
    <name>project.wrong-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, but &lt;%2&gt; is needed</source>
        <translation>das Wurzelelement ist &lt;%1&gt;, nötig ist aber &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>protocol.clock</name>
    <message>
        <source>a live twin keeps real time by itself</source>
        <translation>ein Live-Zwilling läuft von selbst in Echtzeit</translation>
    </message>
</context>
<context>
    <name>protocol.field</name>
    <message>
        <source>&apos;%1&apos; must be %2</source>
        <translation>„%1“ muss Folgendes sein: %2</translation>
    </message>
</context>
<context>
    <name>protocol.full</name>
    <message>
        <source>the server has %1 clients already</source>
        <translation>der Server hat bereits %1 Clients</translation>
    </message>
</context>
<context>
    <name>protocol.hello</name>
    <message>
        <source>the first request, and only that, must be &apos;hello&apos;</source>
        <translation>die erste Anfrage, und nur diese, muss „hello“ sein</translation>
    </message>
</context>
<context>
    <name>protocol.malformed</name>
    <message>
        <source>the line is no JSON object: %1</source>
        <translation>die Zeile ist kein JSON-Objekt: %1</translation>
    </message>
</context>
<context>
    <name>protocol.priorities</name>
    <message>
        <source>&apos;%1&apos; needs a lower number than &apos;%2&apos;, which would otherwise lag a step behind</source>
        <translation>„%1“ braucht eine kleinere Zahl als „%2“, das sonst einen Schritt nachhinken würde</translation>
    </message>
</context>
<context>
    <name>protocol.role</name>
    <message>
        <source>this client&apos;s role does not allow &apos;%1&apos;</source>
        <translation>die Rolle dieses Clients erlaubt „%1“ nicht</translation>
    </message>
</context>
<context>
    <name>protocol.sample-time</name>
    <message>
        <source>the sample time must be a multiple of the step, %1 s</source>
        <translation>die Abtastzeit muss ein Vielfaches der Schrittweite von %1 s sein</translation>
    </message>
</context>
<context>
    <name>protocol.silent</name>
    <message>
        <source>the client has been silent for %1 s</source>
        <translation>der Client schweigt seit %1 s</translation>
    </message>
</context>
<context>
    <name>protocol.slow</name>
    <message>
        <source>the client has left 16 MB unread</source>
        <translation>der Client hat 16 MB nicht gelesen</translation>
    </message>
</context>
<context>
    <name>protocol.taken</name>
    <message>
        <source>&apos;%1&apos; owns the clock already</source>
        <translation>„%1“ gibt bereits den Takt vor</translation>
    </message>
</context>
<context>
    <name>protocol.token</name>
    <message>
        <source>the token is missing or wrong</source>
        <translation>das Token fehlt oder ist falsch</translation>
    </message>
</context>
<context>
    <name>protocol.too-large</name>
    <message>
        <source>a line may have 1 MB, and nest 16 deep</source>
        <translation>eine Zeile darf 1 MB groß und 16 Ebenen tief sein</translation>
    </message>
</context>
<context>
    <name>protocol.twin</name>
    <message>
        <source>a live twin does not allow &apos;%1&apos;</source>
        <translation>ein Live-Zwilling erlaubt „%1“ nicht</translation>
    </message>
</context>
<context>
    <name>protocol.unknown-agent</name>
    <message>
        <source>there is no agent &apos;%1&apos;</source>
        <translation>es gibt keinen Agenten „%1“</translation>
    </message>
</context>
<context>
    <name>protocol.unknown-type</name>
    <message>
        <source>this server knows no request &apos;%1&apos;</source>
        <translation>dieser Server kennt keine Anfrage „%1“</translation>
    </message>
</context>
<context>
    <name>protocol.version</name>
    <message>
        <source>the client speaks version %1, and this Twinlane up to %2</source>
        <translation>der Client spricht Version %1, dieses Twinlane nur bis %2</translation>
    </message>
</context>
<context>
    <name>recording.cut-short</name>
    <message>
        <source>the recording is cut short after %1 s</source>
        <translation>die Aufzeichnung bricht nach %1 s ab</translation>
    </message>
</context>
<context>
    <name>recording.damaged</name>
    <message>
        <source>the recording is damaged, so it ends after %1 s: %2</source>
        <translation>die Aufzeichnung ist beschädigt und endet daher nach %1 s: %2</translation>
    </message>
</context>
<context>
    <name>recording.foreign</name>
    <message>
        <source>this is not a Twinlane recording; &apos;run --record&apos; makes one</source>
        <translation>dies ist keine Twinlane-Aufzeichnung; „run --record“ erstellt eine</translation>
    </message>
</context>
<context>
    <name>recording.hole</name>
    <message>
        <source>the recording is damaged, so the traffic from %1 to %2 s is missing</source>
        <translation>die Aufzeichnung ist beschädigt, daher fehlt der Verkehr von %1 bis %2 s</translation>
    </message>
</context>
<context>
    <name>recording.lacks-file</name>
    <message>
        <source>the recording does not hold this file</source>
        <translation>die Aufzeichnung enthält diese Datei nicht</translation>
    </message>
</context>
<context>
    <name>recording.line-ends</name>
    <message>
        <source>the recording&apos;s line ends have been converted; copy it as a binary file</source>
        <translation>die Zeilenenden der Aufzeichnung wurden umgewandelt; kopieren Sie sie als Binärdatei</translation>
    </message>
</context>
<context>
    <name>recording.mismatch</name>
    <message>
        <source>the run does not match the files that are stored with it; twinlane-cli replay can still read it</source>
        <translation>der Lauf passt nicht zu den mit ihm gespeicherten Dateien; twinlane-cli replay kann ihn dennoch lesen</translation>
    </message>
</context>
<context>
    <name>recording.misnamed</name>
    <message>
        <source>the recording is whole, but cannot be renamed to %1: %2</source>
        <translation>die Aufzeichnung ist vollständig, lässt sich aber nicht in %1 umbenennen: %2</translation>
    </message>
</context>
<context>
    <name>recording.newer</name>
    <message>
        <source>the recording has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>die Aufzeichnung hat die Formatversion %1 eines neueren Twinlane; dieses liest bis %2</translation>
    </message>
</context>
<context>
    <name>recording.no-chunk</name>
    <message>
        <source>the recording is cut short before the end of its first chunk</source>
        <translation>die Aufzeichnung bricht vor dem Ende ihres ersten Blocks ab</translation>
    </message>
</context>
<context>
    <name>recording.other-components</name>
    <message>
        <source>the recorded components or conditions do not all match the recording&apos;s files, so some are not shown</source>
        <translation>nicht alle aufgezeichneten Komponenten oder Bedingungen passen zu den Dateien der Aufzeichnung, daher werden manche nicht gezeigt</translation>
    </message>
</context>
<context>
    <name>recording.other-streets</name>
    <message>
        <source>this Twinlane surveys the streets in another way, so the recording shows no locks or signals</source>
        <translation>dieses Twinlane wertet die Straßen anders aus, daher zeigt die Aufzeichnung keine Belegungen oder Signale</translation>
    </message>
</context>
<context>
    <name>recording.problem</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>recording.ruined</name>
    <message>
        <source>the recording is damaged before the end of its first chunk: %1</source>
        <translation>die Aufzeichnung ist vor dem Ende ihres ersten Blocks beschädigt: %1</translation>
    </message>
</context>
<context>
    <name>recording.stopped</name>
    <message>
        <source>the recording stops here, and is whole up to %1 s: %2</source>
        <translation>die Aufzeichnung endet hier und ist bis %1 s vollständig: %2</translation>
    </message>
</context>
<context>
    <name>recording.unfinished</name>
    <message>
        <source>the run is still being simulated; try again when it has ended</source>
        <translation>der Lauf wird noch simuliert; versuchen Sie es nach seinem Ende erneut</translation>
    </message>
</context>
<context>
    <name>recording.unfit</name>
    <message>
        <source>the run does not fit the format of recordings: %1</source>
        <translation>der Lauf passt nicht in das Aufzeichnungsformat: %1</translation>
    </message>
</context>
<context>
    <name>road.absent-junction</name>
    <message>
        <source>road %1 links to junction %2, which is not in the file</source>
        <translation>Straße %1 verweist auf Knotenpunkt %2, der nicht in der Datei steht</translation>
    </message>
</context>
<context>
    <name>road.absent-road</name>
    <message>
        <source>road %1 links to road %2, which is not in the file</source>
        <translation>Straße %1 verweist auf Straße %2, die nicht in der Datei steht</translation>
    </message>
</context>
<context>
    <name>road.absurd</name>
    <message>
        <source>a polynomial of road %1 gives an absurd length, width or height</source>
        <translation>ein Polynom von Straße %1 ergibt eine unsinnige Länge, Breite oder Höhe</translation>
    </message>
</context>
<context>
    <name>road.border-sign</name>
    <message>
        <source>the border of right-hand lane %1 is positive; it is read as negative</source>
        <translation>der Rand des rechten Fahrstreifens %1 ist positiv; er wird als negativ gelesen</translation>
    </message>
</context>
<context>
    <name>road.duplicate-id</name>
    <message>
        <source>a second &lt;%1&gt; has the id %2, and is left out</source>
        <translation>ein zweites &lt;%1&gt; hat die ID %2 und wird ausgelassen</translation>
    </message>
</context>
<context>
    <name>road.duplicate-lane</name>
    <message>
        <source>the section has a second lane %1, which is left out</source>
        <translation>der Abschnitt hat einen zweiten Fahrstreifen %1, der ausgelassen wird</translation>
    </message>
</context>
<context>
    <name>road.geometry-kind</name>
    <message>
        <source>the geometry names no known curve; it is read as a line</source>
        <translation>die Geometrie nennt keine bekannte Kurve; sie wird als Gerade gelesen</translation>
    </message>
</context>
<context>
    <name>road.incomplete</name>
    <message>
        <source>road %1 has no &lt;%2&gt;</source>
        <translation>Straße %1 hat kein &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>road.length</name>
    <message>
        <source>road %1 has length %2 m, but its geometry ends at %3 m</source>
        <translation>Straße %1 hat die Länge %2 m, doch ihre Geometrie endet bei %3 m</translation>
    </message>
</context>
<context>
    <name>road.negative-size</name>
    <message>
        <source>object %1 has a negative size</source>
        <translation>Objekt %1 hat eine negative Größe</translation>
    </message>
</context>
<context>
    <name>road.negative-width</name>
    <message>
        <source>lane %1 has a negative width</source>
        <translation>Fahrstreifen %1 hat eine negative Breite</translation>
    </message>
</context>
<context>
    <name>road.network-length</name>
    <message>
        <source>the roads&apos; total length is beyond the limit of %1 km</source>
        <translation>die Gesamtlänge der Straßen überschreitet die Grenze von %1 km</translation>
    </message>
</context>
<context>
    <name>road.newer-version</name>
    <message>
        <source>OpenDRIVE %1.%2 is newer than Twinlane knows; it is read as 1.%3</source>
        <translation>OpenDRIVE %1.%2 ist neuer als die Versionen, die Twinlane kennt; es wird als 1.%3 gelesen</translation>
    </message>
</context>
<context>
    <name>road.no-header</name>
    <message>
        <source>the file has no &lt;header&gt;; it is read as OpenDRIVE 1.4</source>
        <translation>die Datei hat keinen &lt;header&gt;; sie wird als OpenDRIVE 1.4 gelesen</translation>
    </message>
</context>
<context>
    <name>road.repeat-limit</name>
    <message>
        <source>only the first %1 copies of the object are placed</source>
        <translation>nur die ersten %1 Kopien des Objekts werden platziert</translation>
    </message>
</context>
<context>
    <name>road.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but does not shape the surface</source>
        <translation>&lt;%1&gt; bleibt in der Datei, formt aber nicht die Oberfläche</translation>
    </message>
</context>
<context>
    <name>roadwork.cannot-join</name>
    <message>
        <source>roads %1 and %2 cannot be one: they close a ring, or keep to different sides</source>
        <translation>die Straßen %1 und %2 lassen sich nicht vereinen: sie schließen einen Ring oder werden auf verschiedenen Seiten befahren</translation>
    </message>
</context>
<context>
    <name>roadwork.center-lane</name>
    <message>
        <source>the centre line has only its marking</source>
        <translation>die Mittellinie hat nur ihre Markierung</translation>
    </message>
</context>
<context>
    <name>roadwork.connector</name>
    <message>
        <source>road %1 is part of a junction, whose lanes follow from its arms and turns</source>
        <translation>Straße %1 gehört zu einem Knotenpunkt, dessen Fahrstreifen sich aus seinen Armen und Abbiegebeziehungen ergeben</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-height</name>
    <message>
        <source>the ends of a junction&apos;s road follow its arms</source>
        <translation>die Enden einer Straße im Knotenpunkt folgen dessen Armen</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-shape</name>
    <message>
        <source>road %1 is part of a junction, whose shape follows from its arms</source>
        <translation>Straße %1 gehört zu einem Knotenpunkt, dessen Form sich aus seinen Armen ergibt</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-split</name>
    <message>
        <source>road %1 is part of a junction, and cannot be split</source>
        <translation>Straße %1 gehört zu einem Knotenpunkt und lässt sich nicht teilen</translation>
    </message>
</context>
<context>
    <name>roadwork.direct</name>
    <message>
        <source>the roads of this junction meet directly; rebuild it to give it turns</source>
        <translation>die Straßen dieses Knotenpunkts treffen direkt aufeinander; bauen Sie ihn neu, damit er Abbiegebeziehungen erhält</translation>
    </message>
</context>
<context>
    <name>roadwork.few-corners</name>
    <message>
        <source>this needs two points or more</source>
        <translation>dafür sind mindestens zwei Punkte nötig</translation>
    </message>
</context>
<context>
    <name>roadwork.item-lost</name>
    <message>
        <source>%1 (%2) of road %3 has lost its place, and was removed</source>
        <translation>%1 (%2) von Straße %3 hat seinen Platz verloren und wurde entfernt</translation>
    </message>
</context>
<context>
    <name>roadwork.last-lane</name>
    <message>
        <source>this is the road&apos;s last lane; delete the road instead</source>
        <translation>dies ist der letzte Fahrstreifen der Straße; löschen Sie stattdessen die Straße</translation>
    </message>
</context>
<context>
    <name>roadwork.last-turn</name>
    <message>
        <source>this is the junction&apos;s last turn; delete the junction instead</source>
        <translation>dies ist die letzte Abbiegebeziehung des Knotenpunkts; löschen Sie stattdessen den Knotenpunkt</translation>
    </message>
</context>
<context>
    <name>roadwork.low-bridge</name>
    <message>
        <source>it passes road %1 at a height of %2 m; a bridge needs %3 m</source>
        <translation>sie kreuzt Straße %1 in %2 m Höhe; eine Brücke braucht %3 m</translation>
    </message>
</context>
<context>
    <name>roadwork.no-approach</name>
    <message>
        <source>road %1 has no lane for cars towards this end</source>
        <translation>Straße %1 hat zu diesem Ende hin keinen Fahrstreifen für Autos</translation>
    </message>
</context>
<context>
    <name>roadwork.no-ends</name>
    <message>
        <source>roads can be joined only where they meet end to end, or both have a free end</source>
        <translation>Straßen lassen sich nur verbinden, wenn ihre Enden aneinanderstoßen oder beide ein freies Ende haben</translation>
    </message>
</context>
<context>
    <name>roadwork.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; before roads can be added</source>
        <translation>die Straßendatei braucht einen &lt;header&gt;, bevor sich Straßen hinzufügen lassen</translation>
    </message>
</context>
<context>
    <name>roadwork.no-item</name>
    <message>
        <source>road %1 has no sign or object %2</source>
        <translation>Straße %1 hat kein Schild oder Objekt %2</translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane</name>
    <message>
        <source>road %1 has no lane %2 there</source>
        <translation>Straße %1 hat dort keinen Fahrstreifen %2</translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane-beyond</name>
    <message>
        <source>there is no lane for it to go on in; add one to the next stretch instead</source>
        <translation>es gibt keinen Fahrstreifen, in dem er weiterführen könnte; fügen Sie stattdessen im nächsten Abschnitt einen hinzu</translation>
    </message>
</context>
<context>
    <name>roadwork.no-points</name>
    <message>
        <source>a road needs two points</source>
        <translation>eine Straße braucht zwei Punkte</translation>
    </message>
</context>
<context>
    <name>roadwork.no-road-near</name>
    <message>
        <source>signs and objects belong to a road, and there is none within 300 m</source>
        <translation>Schilder und Objekte gehören zu einer Straße, doch im Umkreis von 300 m gibt es keine</translation>
    </message>
</context>
<context>
    <name>roadwork.no-room-to-turn</name>
    <message>
        <source>there is no room to turn between these lanes</source>
        <translation>zwischen diesen Fahrstreifen ist kein Platz zum Abbiegen</translation>
    </message>
</context>
<context>
    <name>roadwork.no-turn</name>
    <message>
        <source>a turn leads from a lane that enters the junction to one that leaves it</source>
        <translation>eine Abbiegebeziehung führt von einem Fahrstreifen, der in den Knotenpunkt mündet, zu einem, der ihn verlässt</translation>
    </message>
</context>
<context>
    <name>roadwork.overlap</name>
    <message>
        <source>it overlaps road %1 without crossing it</source>
        <translation>sie überlappt Straße %1, ohne sie zu kreuzen</translation>
    </message>
</context>
<context>
    <name>roadwork.overlaps-itself</name>
    <message>
        <source>the road overlaps itself</source>
        <translation>die Straße überlappt sich selbst</translation>
    </message>
</context>
<context>
    <name>roadwork.shallow</name>
    <message>
        <source>the roads meet at too shallow an angle, and overlap for too long</source>
        <translation>die Straßen treffen in zu flachem Winkel aufeinander und überlappen zu lange</translation>
    </message>
</context>
<context>
    <name>roadwork.shaped</name>
    <message>
        <source>road %1 has a lateral shape, so it cannot be turned round</source>
        <translation>Straße %1 hat ein Querprofil und lässt sich daher nicht umkehren</translation>
    </message>
</context>
<context>
    <name>roadwork.short</name>
    <message>
        <source>the road is too short; it needs %1 m</source>
        <translation>die Straße ist zu kurz; sie braucht %1 m</translation>
    </message>
</context>
<context>
    <name>roadwork.short-for-pocket</name>
    <message>
        <source>road %1 is too short for a turn pocket</source>
        <translation>Straße %1 ist zu kurz für einen Abbiegestreifen</translation>
    </message>
</context>
<context>
    <name>roadwork.single-side</name>
    <message>
        <source>road %1 has lane sections for a single side, which can be edited only as XML</source>
        <translation>Straße %1 hat einseitige Fahrstreifenabschnitte, die sich nur als XML bearbeiten lassen</translation>
    </message>
</context>
<context>
    <name>roadwork.small-ring</name>
    <message>
        <source>the roundabout is too small for the roads that meet it</source>
        <translation>der Kreisverkehr ist zu klein für die einmündenden Straßen</translation>
    </message>
</context>
<context>
    <name>roadwork.split-at-end</name>
    <message>
        <source>a road cannot be split within a metre of its end</source>
        <translation>eine Straße lässt sich nicht näher als einen Meter an ihrem Ende teilen</translation>
    </message>
</context>
<context>
    <name>roadwork.steep</name>
    <message>
        <source>the road is too steep here, at %1%; give it more length to climb</source>
        <translation>die Straße ist hier mit %1 % zu steil; geben Sie ihr mehr Länge für den Anstieg</translation>
    </message>
</context>
<context>
    <name>roadwork.steep-junction</name>
    <message>
        <source>the junction&apos;s arms are too far apart in height</source>
        <translation>die Arme des Knotenpunkts liegen in der Höhe zu weit auseinander</translation>
    </message>
</context>
<context>
    <name>roadwork.tangled</name>
    <message>
        <source>the road meets too many others at once</source>
        <translation>die Straße trifft auf zu viele andere zugleich</translation>
    </message>
</context>
<context>
    <name>roadwork.tight</name>
    <message>
        <source>the bend is too tight: its radius is %1 m, and this road needs %2 m</source>
        <translation>die Kurve ist zu eng: ihr Radius ist %1 m, und diese Straße braucht %2 m</translation>
    </message>
</context>
<context>
    <name>roadwork.tight-joint</name>
    <message>
        <source>the roads meet at too sharp an angle to be joined</source>
        <translation>die Straßen treffen zum Verbinden in zu spitzem Winkel aufeinander</translation>
    </message>
</context>
<context>
    <name>roadwork.tiny-ring</name>
    <message>
        <source>a roundabout needs a radius of %1 m or more</source>
        <translation>ein Kreisverkehr braucht einen Radius von mindestens %1 m</translation>
    </message>
</context>
<context>
    <name>roadwork.unknown</name>
    <message>
        <source>the map has no usable road or junction %1</source>
        <translation>die Karte hat unter %1 keine brauchbare Straße und keinen brauchbaren Knotenpunkt</translation>
    </message>
</context>
<context>
    <name>roadwork.within-junction</name>
    <message>
        <source>the road is too short to reach out of its junction</source>
        <translation>die Straße ist zu kurz, um aus ihrem Knotenpunkt herauszureichen</translation>
    </message>
</context>
<context>
    <name>roadwork.wrong-way-ramp</name>
    <message>
        <source>the ramp would cross oncoming lanes; draw it the way that its traffic goes</source>
        <translation>die Rampe würde den Gegenverkehr kreuzen; zeichnen Sie sie in ihrer Fahrtrichtung</translation>
    </message>
</context>
<context>
    <name>robot.no-drive</name>
    <message>
        <source>a robot needs a &lt;DifferentialDrive&gt; or an &lt;AckermannDrive&gt;</source>
        <translation>ein Roboter braucht einen &lt;DifferentialDrive&gt; oder einen &lt;AckermannDrive&gt;</translation>
    </message>
</context>
<context>
    <name>robot.no-lidar</name>
    <message>
        <source>&lt;%1&gt; does nothing, since the robot has no &lt;Lidar&gt;</source>
        <translation>&lt;%1&gt; bewirkt nichts, da der Roboter kein &lt;Lidar&gt; hat</translation>
    </message>
</context>
<context>
    <name>robot.same-name</name>
    <message>
        <source>another profile is named &apos;%1&apos; already</source>
        <translation>ein anderes Profil heißt bereits „%1“</translation>
    </message>
</context>
<context>
    <name>robot.twice</name>
    <message>
        <source>a robot has only one part like &lt;%1&gt;</source>
        <translation>ein Roboter hat nur ein Bauteil wie &lt;%1&gt;</translation>
    </message>
</context>
<context>
    <name>robot.unknown-profile</name>
    <message>
        <source>there is no robot profile &apos;%1&apos;</source>
        <translation>es gibt kein Roboterprofil „%1“</translation>
    </message>
</context>
<context>
    <name>ros.dds</name>
    <message>
        <source>DDS refuses this: %1</source>
        <translation>DDS lehnt dies ab: %1</translation>
    </message>
</context>
<context>
    <name>ros.domain</name>
    <message>
        <source>a domain is a whole number from 0 to 232</source>
        <translation>eine Domain ist eine ganze Zahl von 0 bis 232</translation>
    </message>
</context>
<context>
    <name>ros.master</name>
    <message>
        <source>no ROS master answers here</source>
        <translation>hier antwortet kein ROS-Master</translation>
    </message>
</context>
<context>
    <name>ros.shut-down</name>
    <message>
        <source>ROS has shut this node down</source>
        <translation>ROS hat diesen Knoten beendet</translation>
    </message>
</context>
<context>
    <name>ros.topic</name>
    <message>
        <source>the master does not take this topic</source>
        <translation>der Master nimmt dieses Topic nicht an</translation>
    </message>
</context>
<context>
    <name>ros.uri</name>
    <message>
        <source>a master&apos;s address looks like http://HOST:PORT</source>
        <translation>die Adresse eines Masters hat die Form http://HOST:PORT</translation>
    </message>
</context>
<context>
    <name>route.off-road</name>
    <message>
        <source>waypoint %1 of the route is not on a road</source>
        <translation>Wegpunkt %1 der Route liegt auf keiner Straße</translation>
    </message>
</context>
<context>
    <name>run.feed-entity</name>
    <message>
        <source>the recording has inputs for &apos;%1&apos;, which is no entity of the scenario</source>
        <translation>die Aufzeichnung hat Eingaben für „%1“, doch das ist keine Entität des Szenarios</translation>
    </message>
</context>
<context>
    <name>run.time-limit</name>
    <message>
        <source>no stop trigger fired, so the run ended after %1 s; --until sets another end</source>
        <translation>kein Stopptrigger hat ausgelöst, daher endete der Lauf nach %1 s; --until setzt ein anderes Ende</translation>
    </message>
</context>
<context>
    <name>runs.name</name>
    <message>
        <source>a run needs a name that no other has</source>
        <translation>ein Lauf braucht einen Namen, den kein anderer hat</translation>
    </message>
</context>
<context>
    <name>save.changed-on-disk</name>
    <message>
        <source>another program has changed this file meanwhile</source>
        <translation>ein anderes Programm hat diese Datei inzwischen geändert</translation>
    </message>
</context>
<context>
    <name>save.extension</name>
    <message>
        <source>this kind of file needs the extension %1, and a file of that name exists already</source>
        <translation>diese Dateiart braucht die Endung %1, und eine Datei dieses Namens gibt es bereits</translation>
    </message>
</context>
<context>
    <name>save.in-the-way</name>
    <message>
        <source>another file of this name is in the way; choose an empty folder</source>
        <translation>eine andere Datei dieses Namens ist im Weg; wählen Sie einen leeren Ordner</translation>
    </message>
</context>
<context>
    <name>scenario.component-command</name>
    <message>
        <source>SetComponentState needs a component, and then Acting, Armed or Disabled</source>
        <translation>SetComponentState braucht eine Komponente und danach Acting, Armed oder Disabled</translation>
    </message>
</context>
<context>
    <name>scenario.custom-command</name>
    <message>
        <source>the custom command &apos;%1&apos; is kept in the file, and never run</source>
        <translation>der eigene Befehl „%1“ bleibt in der Datei, wird aber nie ausgeführt</translation>
    </message>
</context>
<context>
    <name>scenario.duplicate-entity</name>
    <message>
        <source>a second entity is named &apos;%1&apos;, and is left out</source>
        <translation>eine zweite Entität heißt „%1“ und wird ausgelassen</translation>
    </message>
</context>
<context>
    <name>scenario.empty-element</name>
    <message>
        <source>&lt;%1&gt; is empty, and is ignored</source>
        <translation>&lt;%1&gt; ist leer und wird ignoriert</translation>
    </message>
</context>
<context>
    <name>scenario.misplaced</name>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;, and is ignored</source>
        <translation>&lt;%1&gt; gehört nicht in &lt;%2&gt; und wird ignoriert</translation>
    </message>
</context>
<context>
    <name>scenario.missing-child</name>
    <message>
        <source>&lt;%1&gt; lacks its &lt;%2&gt;, and is ignored</source>
        <translation>&lt;%1&gt; hat kein &lt;%2&gt; und wird ignoriert</translation>
    </message>
</context>
<context>
    <name>scenario.negative-dynamics</name>
    <message>
        <source>a change cannot take a negative time or distance</source>
        <translation>eine Änderung kann keine negative Dauer oder Strecke haben</translation>
    </message>
</context>
<context>
    <name>scenario.no-header</name>
    <message>
        <source>the file has no &lt;FileHeader&gt;; it is read as OpenSCENARIO 1.%1</source>
        <translation>die Datei hat keinen &lt;FileHeader&gt;; sie wird als OpenSCENARIO 1.%1 gelesen</translation>
    </message>
</context>
<context>
    <name>scenario.not-an-entity</name>
    <message>
        <source>a &lt;%1&gt; is not a vehicle, a pedestrian or an object</source>
        <translation>ein &lt;%1&gt; ist weder Fahrzeug noch Fußgänger noch Objekt</translation>
    </message>
</context>
<context>
    <name>scenario.not-one-entity</name>
    <message>
        <source>&apos;%1&apos; is a selection of %2 entities, but &lt;%3&gt; needs exactly one</source>
        <translation>„%1“ ist eine Auswahl von %2 Entitäten, doch &lt;%3&gt; braucht genau eine</translation>
    </message>
</context>
<context>
    <name>scenario.too-deep</name>
    <message>
        <source>routes, trajectories or trailers are defined within each other beyond the limit of %1 levels; a catalog entry may refer to itself</source>
        <translation>Routen, Trajektorien oder Anhänger sind über die Grenze von %1 Ebenen hinaus ineinander definiert; vielleicht verweist ein Katalogeintrag auf sich selbst</translation>
    </message>
</context>
<context>
    <name>scenario.too-large</name>
    <message>
        <source>the storyboard has more elements than the limit of %1</source>
        <translation>das Storyboard hat mehr als die zulässigen %1 Elemente</translation>
    </message>
</context>
<context>
    <name>scenario.too-many-entities</name>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation>es gibt mehr als die zulässigen %1 Entitäten</translation>
    </message>
</context>
<context>
    <name>scenario.too-many-positions</name>
    <message>
        <source>there are more positions than the limit of %1</source>
        <translation>es gibt mehr als die zulässigen %1 Positionen</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-controller</name>
    <message>
        <source>the controller &apos;%1&apos; is not known to Twinlane, and is treated as absent</source>
        <translation>Twinlane kennt den Controller „%1“ nicht und behandelt ihn als nicht vorhanden</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-element</name>
    <message>
        <source>there is no %1 &apos;%2&apos;, so the condition is never true</source>
        <translation>%1 „%2“ gibt es nicht, daher ist die Bedingung nie wahr</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-entity</name>
    <message>
        <source>there is no entity &apos;%1&apos;, so &lt;%2&gt; is ignored</source>
        <translation>es gibt keine Entität „%1“, daher wird &lt;%2&gt; ignoriert</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-object</name>
    <message>
        <source>the road has no object &apos;%1&apos;</source>
        <translation>die Straße hat kein Objekt „%1“</translation>
    </message>
</context>
<context>
    <name>scenario.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but is not simulated</source>
        <translation>&lt;%1&gt; bleibt in der Datei, wird aber nicht simuliert</translation>
    </message>
</context>
<context>
    <name>scenario.version</name>
    <message>
        <source>Twinlane does not know OpenSCENARIO %1.%2; it is read as 1.%3</source>
        <translation>Twinlane kennt OpenSCENARIO %1.%2 nicht; es wird als 1.%3 gelesen</translation>
    </message>
</context>
<context>
    <name>serve.no-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos;</source>
        <translation>das Projekt hat keinen Roboter „%1“</translation>
    </message>
</context>
<context>
    <name>serve.robotless</name>
    <message>
        <source>the project has no robot</source>
        <translation>das Projekt hat keinen Roboter</translation>
    </message>
</context>
<context>
    <name>serve.token</name>
    <message>
        <source>other machines could reach this address, so it needs a token of at least %1 characters</source>
        <translation>andere Rechner könnten diese Adresse erreichen, daher braucht sie ein Token mit mindestens %1 Zeichen</translation>
    </message>
</context>
<context>
    <name>signal.empty-group</name>
    <message>
        <source>the road has no controller &apos;%1&apos;, so this state sets no signal</source>
        <translation>die Straße hat keinen Controller „%1“, daher setzt dieser Zustand kein Signal</translation>
    </message>
</context>
<context>
    <name>signal.too-many</name>
    <message>
        <source>there are more signal controllers, or phases in one, than the limit of %1</source>
        <translation>es gibt mehr als die zulässigen %1 Signalsteuerungen oder Phasen in einer davon</translation>
    </message>
</context>
<context>
    <name>signal.unknown</name>
    <message>
        <source>the road has no signal &apos;%1&apos;</source>
        <translation>die Straße hat kein Signal „%1“</translation>
    </message>
</context>
<context>
    <name>signal.unknown-controller</name>
    <message>
        <source>there is no signal controller &apos;%1&apos;</source>
        <translation>es gibt keine Signalsteuerung „%1“</translation>
    </message>
</context>
<context>
    <name>signal.unknown-phase</name>
    <message>
        <source>the signal controller &apos;%1&apos; has no phase &apos;%2&apos;</source>
        <translation>die Signalsteuerung „%1“ hat keine Phase „%2“</translation>
    </message>
</context>
<context>
    <name>site.wide</name>
    <message>
        <source>it spreads over more than 100 km; are there stray points, or is the coordinate system wrong?</source>
        <translation>die Ausdehnung beträgt über 100 km; gibt es Ausreißer, oder ist das Koordinatensystem falsch?</translation>
    </message>
</context>
<context>
    <name>slurm.failed</name>
    <message>
        <source>it has failed: %1</source>
        <translation>fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>slurm.missing</name>
    <message>
        <source>%1 runs are missing, from %2 tasks such as number %3; the folder slurm has their logs, and submitting again makes up for them</source>
        <translation>es fehlen %1 Läufe aus %2 Tasks, etwa Nummer %3; ihre Logs liegen im Ordner slurm, und erneutes Einreichen holt sie nach</translation>
    </message>
</context>
<context>
    <name>slurm.queued</name>
    <message>
        <source>job %1 of this study is still in the queue</source>
        <translation>Job %1 dieser Studie ist noch in der Warteschlange</translation>
    </message>
</context>
<context>
    <name>spawn.no-lane</name>
    <message>
        <source>the map has no driving lane here, so nobody is spawned</source>
        <translation>die Karte hat hier keinen befahrbaren Fahrstreifen, daher wird niemand erzeugt</translation>
    </message>
</context>
<context>
    <name>spawn.no-road</name>
    <message>
        <source>the map has no road &apos;%1&apos; to spawn on</source>
        <translation>die Karte hat keine Straße „%1“, auf der Agenten erzeugt werden könnten</translation>
    </message>
</context>
<context>
    <name>spawn.too-many</name>
    <message>
        <source>spawning stops at the limit of %1 agents at a time</source>
        <translation>das Erzeugen endet an der Grenze von %1 gleichzeitigen Agenten</translation>
    </message>
</context>
<context>
    <name>spawn.unknown-library</name>
    <message>
        <source>Twinlane has no spawner library &apos;%1&apos;</source>
        <translation>Twinlane hat keine Spawner-Bibliothek „%1“</translation>
    </message>
</context>
<context>
    <name>store.no-room</name>
    <message>
        <source>the run ends early, since it fits neither in memory nor in this folder: %1</source>
        <translation>der Lauf endet vorzeitig, da er weder in den Speicher noch in diesen Ordner passt: %1</translation>
    </message>
</context>
<context>
    <name>story.absent</name>
    <message>
        <source>an entity that this depends on has no position yet</source>
        <translation>eine Entität, von der dies abhängt, hat noch keine Position</translation>
    </message>
</context>
<context>
    <name>story.act-never-started</name>
    <message>
        <source>the act &apos;%1&apos; never started in this run of %2 s</source>
        <translation>der Akt „%1“ ist in diesem Lauf von %2 s nie gestartet</translation>
    </message>
</context>
<context>
    <name>story.already-present</name>
    <message>
        <source>&apos;%1&apos; cannot be added, since it is there already</source>
        <translation>„%1“ lässt sich nicht hinzufügen, da es schon da ist</translation>
    </message>
</context>
<context>
    <name>story.beyond-road</name>
    <message>
        <source>the position lies beyond the end of the road</source>
        <translation>die Position liegt hinter dem Ende der Straße</translation>
    </message>
</context>
<context>
    <name>story.hurried</name>
    <message>
        <source>&apos;%1&apos; arrives in time only by speeding up faster than its limit of %2 m/s²</source>
        <translation>„%1“ kommt nur mit mehr Beschleunigung als den zulässigen %2 m/s² rechtzeitig an</translation>
    </message>
</context>
<context>
    <name>story.never-fired</name>
    <message>
        <source>the event &apos;%1&apos; never fired in this run of %2 s</source>
        <translation>das Ereignis „%1“ wurde in diesem Lauf von %2 s nie ausgelöst</translation>
    </message>
</context>
<context>
    <name>story.no-distance</name>
    <message>
        <source>the distance between the two entities cannot be measured</source>
        <translation>der Abstand zwischen den beiden Entitäten lässt sich nicht messen</translation>
    </message>
</context>
<context>
    <name>story.no-lane</name>
    <message>
        <source>the position names a lane that does not exist there</source>
        <translation>die Position nennt einen Fahrstreifen, den es dort nicht gibt</translation>
    </message>
</context>
<context>
    <name>story.no-route</name>
    <message>
        <source>the route does not connect: no way leads to waypoint %1 with the traffic</source>
        <translation>die Route ist unterbrochen: in Fahrtrichtung führt kein Weg zu Wegpunkt %1</translation>
    </message>
</context>
<context>
    <name>story.no-target-lane</name>
    <message>
        <source>the road has no lane %1 to change to</source>
        <translation>die Straße hat keinen Fahrstreifen %1, auf den gewechselt werden könnte</translation>
    </message>
</context>
<context>
    <name>story.off-road</name>
    <message>
        <source>an entity that this depends on is not on a road</source>
        <translation>eine Entität, von der dies abhängt, ist auf keiner Straße</translation>
    </message>
</context>
<context>
    <name>story.overlap</name>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; overlap at the start</source>
        <translation>„%1“ und „%2“ überlappen sich beim Start</translation>
    </message>
</context>
<context>
    <name>story.own-distance</name>
    <message>
        <source>an entity cannot keep a distance to itself</source>
        <translation>eine Entität kann keinen Abstand zu sich selbst halten</translation>
    </message>
</context>
<context>
    <name>story.position-off-road</name>
    <message>
        <source>the position is off the road</source>
        <translation>die Position liegt abseits der Straße</translation>
    </message>
</context>
<context>
    <name>story.reference-deleted</name>
    <message>
        <source>the speed is relative to an entity that is deleted</source>
        <translation>die Geschwindigkeit bezieht sich auf eine gelöschte Entität</translation>
    </message>
</context>
<context>
    <name>story.starts-off-road</name>
    <message>
        <source>&apos;%1&apos; starts off the road</source>
        <translation>„%1“ startet abseits der Straße</translation>
    </message>
</context>
<context>
    <name>story.top-speed</name>
    <message>
        <source>&apos;%1&apos; cannot reach %2 m/s, since its top speed is %3 m/s</source>
        <translation>„%1“ kann %2 m/s nicht erreichen, da die Höchstgeschwindigkeit %3 m/s beträgt</translation>
    </message>
</context>
<context>
    <name>story.trailer-deleted</name>
    <message>
        <source>&apos;%1&apos; cannot be towed, since it is deleted</source>
        <translation>„%1“ ist gelöscht und lässt sich daher nicht ziehen</translation>
    </message>
</context>
<context>
    <name>story.trailer-ring</name>
    <message>
        <source>a vehicle cannot tow itself, or what tows it</source>
        <translation>ein Fahrzeug kann weder sich selbst noch sein Zugfahrzeug ziehen</translation>
    </message>
</context>
<context>
    <name>story.unplaced</name>
    <message>
        <source>&apos;%1&apos; has no position at the start</source>
        <translation>„%1“ hat beim Start keine Position</translation>
    </message>
</context>
<context>
    <name>story.variable-overflow</name>
    <message>
        <source>%1 has grown beyond any number</source>
        <translation>%1 ist über jede Zahl hinaus gewachsen</translation>
    </message>
</context>
<context>
    <name>structure.foreign</name>
    <message>
        <source>&lt;%1&gt; cannot have %2 in this version</source>
        <translation>&lt;%1&gt; kann in dieser Version kein %2 haben</translation>
    </message>
</context>
<context>
    <name>structure.missing</name>
    <message>
        <source>&lt;%1&gt; needs at least %2 of &lt;%3&gt;</source>
        <translation>&lt;%1&gt; braucht mindestens %2 × &lt;%3&gt;</translation>
    </message>
</context>
<context>
    <name>study.broken</name>
    <message>
        <source>the study has broken off: %1</source>
        <translation>die Studie wurde abgebrochen: %1</translation>
    </message>
</context>
<context>
    <name>study.busy</name>
    <message>
        <source>another process is running this study</source>
        <translation>ein anderer Prozess führt diese Studie aus</translation>
    </message>
</context>
<context>
    <name>study.changed</name>
    <message>
        <source>%1 has changed since these results were begun; choose another folder, or delete this one</source>
        <translation>%1 hat sich seit Beginn dieser Ergebnisse geändert; wählen Sie einen anderen Ordner oder löschen Sie diesen</translation>
    </message>
</context>
<context>
    <name>study.damaged</name>
    <message>
        <source>this does not describe a study&apos;s results; choose another folder</source>
        <translation>dies beschreibt keine Ergebnisse einer Studie; wählen Sie einen anderen Ordner</translation>
    </message>
</context>
<context>
    <name>study.distribution</name>
    <message>
        <source>&lt;%1&gt; is no distribution that Twinlane knows</source>
        <translation>&lt;%1&gt; ist keine Verteilung, die Twinlane kennt</translation>
    </message>
</context>
<context>
    <name>study.draws</name>
    <message>
        <source>numberOfTestRuns is &apos;%1&apos;, but must be a whole number from 1</source>
        <translation>numberOfTestRuns ist „%1“, muss aber eine ganze Zahl ab 1 sein</translation>
    </message>
</context>
<context>
    <name>study.empty-range</name>
    <message>
        <source>the range of &apos;%1&apos; is empty</source>
        <translation>der Bereich von „%1“ ist leer</translation>
    </message>
</context>
<context>
    <name>study.gone</name>
    <message>
        <source>what the study has varied is no longer there</source>
        <translation>was die Studie variiert hat, ist nicht mehr vorhanden</translation>
    </message>
</context>
<context>
    <name>study.mean</name>
    <message>
        <source>the expected value of &apos;%1&apos; must be above zero</source>
        <translation>der Erwartungswert von „%1“ muss größer als null sein</translation>
    </message>
</context>
<context>
    <name>study.memory</name>
    <message>
        <source>the run takes more than 2 GB</source>
        <translation>der Lauf braucht mehr als 2 GB</translation>
    </message>
</context>
<context>
    <name>study.misplaced</name>
    <message>
        <source>&lt;%1&gt; does not belong here, or not a second time</source>
        <translation>&lt;%1&gt; gehört nicht hierher, oder nicht ein zweites Mal</translation>
    </message>
</context>
<context>
    <name>study.mixed</name>
    <message>
        <source>an OpenSCENARIO distribution must either sweep or draw, and cannot do both</source>
        <translation>eine OpenSCENARIO-Verteilung muss Werte entweder durchlaufen oder ziehen, beides zugleich geht nicht</translation>
    </message>
</context>
<context>
    <name>study.newer</name>
    <message>
        <source>the results are from a newer Twinlane</source>
        <translation>die Ergebnisse stammen von einem neueren Twinlane</translation>
    </message>
</context>
<context>
    <name>study.no-boundary</name>
    <message>
        <source>no pass lies next to a failure along &apos;%1&apos;, so widen its range and run again</source>
        <translation>entlang &apos;%1&apos; liegt kein Bestehen neben einem Fehlschlag; erweitern Sie den Bereich und starten Sie erneut</translation>
    </message>
</context>
<context>
    <name>study.no-distribution</name>
    <message>
        <source>&apos;%1&apos; holds no &lt;ParameterValueDistribution&gt;</source>
        <translation>„%1“ enthält keine &lt;ParameterValueDistribution&gt;</translation>
    </message>
</context>
<context>
    <name>study.no-value</name>
    <message>
        <source>&lt;%1&gt; needs a value</source>
        <translation>&lt;%1&gt; braucht einen Wert</translation>
    </message>
</context>
<context>
    <name>study.no-values</name>
    <message>
        <source>the distribution of &apos;%1&apos; has no values</source>
        <translation>die Verteilung von „%1“ hat keine Werte</translation>
    </message>
</context>
<context>
    <name>study.not-of-scenario</name>
    <message>
        <source>OpenSCENARIO can vary only the scenario&apos;s own parameters, and &apos;%1&apos; is none</source>
        <translation>OpenSCENARIO kann nur die eigenen Parameter des Szenarios variieren, und „%1“ ist keiner davon</translation>
    </message>
</context>
<context>
    <name>study.not-varied</name>
    <message>
        <source>the study does not vary &apos;%1&apos;</source>
        <translation>die Studie variiert „%1“ nicht</translation>
    </message>
</context>
<context>
    <name>study.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be a number within ±1e12</source>
        <translation>%1 ist „%2“, muss aber eine Zahl innerhalb von ±1e12 sein</translation>
    </message>
</context>
<context>
    <name>study.part</name>
    <message>
        <source>--part counts from 0, and must be below --parts</source>
        <translation>--part zählt ab 0 und muss kleiner als --parts sein</translation>
    </message>
</context>
<context>
    <name>study.step</name>
    <message>
        <source>the step of &apos;%1&apos; must be above zero</source>
        <translation>die Schrittweite von „%1“ muss größer als null sein</translation>
    </message>
</context>
<context>
    <name>study.tail</name>
    <message>
        <source>the limits of &apos;%1&apos; hold less than 1% of its distribution</source>
        <translation>die Grenzen von &apos;%1&apos; umfassen weniger als 1 % der Verteilung</translation>
    </message>
</context>
<context>
    <name>study.too-many</name>
    <message>
        <source>a study has at most 10¹⁵ runs</source>
        <translation>eine Studie hat höchstens 10¹⁵ Läufe</translation>
    </message>
</context>
<context>
    <name>study.twice</name>
    <message>
        <source>&apos;%1&apos; is varied twice</source>
        <translation>„%1“ wird doppelt variiert</translation>
    </message>
</context>
<context>
    <name>study.typed-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
</context>
<context>
    <name>study.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to measure</source>
        <translation>das Szenario hat keine Entität „%1“ zum Messen</translation>
    </message>
</context>
<context>
    <name>study.unknown-measure</name>
    <message>
        <source>&apos;%1&apos; is neither a measure nor a variable of the scenario</source>
        <translation>„%1“ ist weder eine Messgröße noch eine Variable des Szenarios</translation>
    </message>
</context>
<context>
    <name>study.unknown-parameter</name>
    <message>
        <source>the project has no parameter or setting &apos;%1&apos;</source>
        <translation>das Projekt hat weder einen Parameter noch eine Einstellung „%1“</translation>
    </message>
</context>
<context>
    <name>study.variance</name>
    <message>
        <source>the variance of &apos;%1&apos; is negative</source>
        <translation>die Varianz von „%1“ ist negativ</translation>
    </message>
</context>
<context>
    <name>study.weights</name>
    <message>
        <source>the weights of &apos;%1&apos; must not be negative, nor all zero</source>
        <translation>die Gewichte von „%1“ dürfen weder negativ noch alle null sein</translation>
    </message>
</context>
<context>
    <name>study.write</name>
    <message>
        <source>results cannot be written: %1</source>
        <translation>die Ergebnisse lassen sich nicht schreiben: %1</translation>
    </message>
</context>
<context>
    <name>survey.huge</name>
    <message>
        <source>column %1 holds %2, which is too large</source>
        <translation>Spalte %1 enthält %2, was zu groß ist</translation>
    </message>
</context>
<context>
    <name>survey.id-taken</name>
    <message>
        <source>the id %1 is taken</source>
        <translation>die ID %1 ist vergeben</translation>
    </message>
</context>
<context>
    <name>survey.json</name>
    <message>
        <source>this is not well-formed JSON</source>
        <translation>dies ist kein wohlgeformtes JSON</translation>
    </message>
</context>
<context>
    <name>survey.json-deep</name>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation>das JSON ist tiefer als %1 Ebenen verschachtelt</translation>
    </message>
</context>
<context>
    <name>survey.json-number</name>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>das JSON enthält eine zu große Zahl</translation>
    </message>
</context>
<context>
    <name>survey.large</name>
    <message>
        <source>a table may have up to %1 MB</source>
        <translation>eine Tabelle darf bis zu %1 MB groß sein</translation>
    </message>
</context>
<context>
    <name>survey.long</name>
    <message>
        <source>a table may have up to %1 rows; bring more in as a point cloud</source>
        <translation>eine Tabelle darf bis zu %1 Zeilen haben; laden Sie größere Mengen als Punktwolke</translation>
    </message>
</context>
<context>
    <name>survey.no-coordinates</name>
    <message>
        <source>two columns of coordinates are needed, such as easting and northing, longitude and latitude, or x and y</source>
        <translation>nötig sind zwei Koordinatenspalten, etwa Rechts- und Hochwert, Länge und Breite oder x und y</translation>
    </message>
</context>
<context>
    <name>survey.no-distances</name>
    <message>
        <source>the columns from, to and distance are needed</source>
        <translation>die Spalten from, to und distance sind nötig</translation>
    </message>
</context>
<context>
    <name>survey.no-features</name>
    <message>
        <source>the GeoJSON has no point features</source>
        <translation>das GeoJSON hat keine Punkt-Features</translation>
    </message>
</context>
<context>
    <name>survey.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; to hold its georeference</source>
        <translation>die Straßendatei braucht einen &lt;header&gt; für ihre Georeferenz</translation>
    </message>
</context>
<context>
    <name>survey.no-heights</name>
    <message>
        <source>no column is named as a height, and column %1 was not taken for one</source>
        <translation>keine Spalte ist als Höhe benannt, und Spalte %1 wurde nicht als solche gelesen</translation>
    </message>
</context>
<context>
    <name>survey.no-id</name>
    <message>
        <source>column %1 is empty, but needs an id</source>
        <translation>Spalte %1 ist leer, braucht aber eine ID</translation>
    </message>
</context>
<context>
    <name>survey.no-rows</name>
    <message>
        <source>there are no rows with coordinates or distances</source>
        <translation>es gibt keine Zeilen mit Koordinaten oder Strecken</translation>
    </message>
</context>
<context>
    <name>survey.no-system</name>
    <message>
        <source>choose the coordinate system that the points are in</source>
        <translation>wählen Sie das Koordinatensystem der Punkte</translation>
    </message>
</context>
<context>
    <name>survey.north-first</name>
    <message>
        <source>the header does not say which axis points east; column %1 is read as the northing or latitude, since only that lands on the map</source>
        <translation>die Kopfzeile sagt nicht, welche Achse nach Osten zeigt; Spalte %1 wird als Hochwert oder Breite gelesen, da nur das auf der Karte landet</translation>
    </message>
</context>
<context>
    <name>survey.not-data</name>
    <message>
        <source>the row &apos;%1&apos; holds no data, and was passed over</source>
        <translation>die Zeile „%1“ enthält keine Daten und wurde übergangen</translation>
    </message>
</context>
<context>
    <name>survey.not-positive</name>
    <message>
        <source>the distance %1 is not positive</source>
        <translation>die Strecke %1 ist nicht positiv</translation>
    </message>
</context>
<context>
    <name>survey.offset</name>
    <message>
        <source>the height offset must be a length of up to 10 km</source>
        <translation>der Höhenversatz muss eine Länge bis 10 km sein</translation>
    </message>
</context>
<context>
    <name>survey.other-feature</name>
    <message>
        <source>a feature that is neither a point nor has a distance was passed over</source>
        <translation>ein Feature, das weder ein Punkt ist noch eine Strecke hat, wurde übergangen</translation>
    </message>
</context>
<context>
    <name>survey.typed-length</name>
    <message>
        <source>type a positive length, such as 12.34 or 1234 cm</source>
        <translation>geben Sie eine positive Länge ein, etwa 12.34 oder 1234 cm</translation>
    </message>
</context>
<context>
    <name>survey.wide</name>
    <message>
        <source>the row has more than %1 cells</source>
        <translation>die Zeile hat mehr als %1 Zellen</translation>
    </message>
</context>
<context>
    <name>system.bad-id</name>
    <message>
        <source>the id &apos;%1&apos; is empty, has spaces at its ends, or is another component&apos;s</source>
        <translation>die ID „%1“ ist leer, hat Leerzeichen am Rand oder gehört einer anderen Komponente</translation>
    </message>
</context>
<context>
    <name>system.duplicate</name>
    <message>
        <source>a second component has the id &apos;%1&apos;, and is left out</source>
        <translation>eine zweite Komponente hat die ID „%1“ und wird ausgelassen</translation>
    </message>
</context>
<context>
    <name>system.empty</name>
    <message>
        <source>the blueprint has no &lt;system&gt;</source>
        <translation>der Bauplan hat kein &lt;system&gt;</translation>
    </message>
</context>
<context>
    <name>system.left-out</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;, so &apos;%2&apos; is left out</source>
        <translation>Twinlane hat keine Komponentenbibliothek „%1“, daher wird „%2“ ausgelassen</translation>
    </message>
</context>
<context>
    <name>system.mistyped</name>
    <message>
        <source>&apos;%1&apos; sends a signal of the type %2, but input %3 of &apos;%4&apos; takes %5</source>
        <translation>„%1“ sendet ein Signal vom Typ %2, doch Eingang %3 von „%4“ erwartet %5</translation>
    </message>
</context>
<context>
    <name>system.no-input</name>
    <message>
        <source>&apos;%1&apos; has no input %2</source>
        <translation>„%1“ hat keinen Eingang %2</translation>
    </message>
</context>
<context>
    <name>system.no-output</name>
    <message>
        <source>&apos;%1&apos; has no output %2</source>
        <translation>„%1“ hat keinen Ausgang %2</translation>
    </message>
</context>
<context>
    <name>system.too-large</name>
    <message>
        <source>the system is beyond the limit of %1 components and %2 connections</source>
        <translation>das System überschreitet die Grenze von %1 Komponenten und %2 Verbindungen</translation>
    </message>
</context>
<context>
    <name>system.unknown-component</name>
    <message>
        <source>the connection names &apos;%1&apos;, which is no component of the system</source>
        <translation>die Verbindung nennt „%1“, doch das ist keine Komponente des Systems</translation>
    </message>
</context>
<context>
    <name>system.unknown-library</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;</source>
        <translation>Twinlane hat keine Komponentenbibliothek „%1“</translation>
    </message>
</context>
<context>
    <name>traffic.archetype-limit</name>
    <message>
        <source>only the first %1 archetypes are used</source>
        <translation>nur die ersten %1 Archetypen werden verwendet</translation>
    </message>
</context>
<context>
    <name>traffic.archetype-size</name>
    <message>
        <source>&apos;%1&apos; is cut down to at most %2 m by %3 m</source>
        <translation>„%1“ wird auf höchstens %2 m mal %3 m verkleinert</translation>
    </message>
</context>
<context>
    <name>traffic.flow-ends</name>
    <message>
        <source>a flow needs a &lt;From&gt; and a &lt;To&gt;</source>
        <translation>ein Strom braucht ein &lt;From&gt; und ein &lt;To&gt;</translation>
    </message>
</context>
<context>
    <name>traffic.idle-blockage</name>
    <message>
        <source>no vehicle uses lane %2 of road &apos;%1&apos;, so the blockage does nothing</source>
        <translation>kein Fahrzeug nutzt Fahrstreifen %2 von Straße „%1“, daher bewirkt die Blockade nichts</translation>
    </message>
</context>
<context>
    <name>traffic.idle-hold</name>
    <message>
        <source>junction &apos;%1&apos; has no signal plan with a phase %2, so nothing is held</source>
        <translation>Knotenpunkt „%1“ hat keinen Signalplan mit einer Phase %2, daher wird nichts gehalten</translation>
    </message>
</context>
<context>
    <name>traffic.never-green</name>
    <message>
        <source>at junction &apos;%1&apos;, a signal of road &apos;%2&apos; is never green</source>
        <translation>an Knotenpunkt „%1“ wird ein Signal von Straße „%2“ nie grün</translation>
    </message>
</context>
<context>
    <name>traffic.never-green-together</name>
    <message>
        <source>a vehicle from road &apos;%1&apos; has no room to wait between junctions &apos;%2&apos; and &apos;%3&apos;, and their signals never let it through both, so it takes another way if there is one</source>
        <translation>ein Fahrzeug aus Straße „%1“ hat zwischen den Knotenpunkten „%2“ und „%3“ keinen Platz zum Warten, und deren Signale lassen es nie durch beide, daher nimmt es wenn möglich einen anderen Weg</translation>
    </message>
</context>
<context>
    <name>traffic.no-archetype</name>
    <message>
        <source>no vehicle archetype has a share and may use the map&apos;s lanes</source>
        <translation>kein Fahrzeugarchetyp hat einen Anteil und darf die Fahrstreifen der Karte nutzen</translation>
    </message>
</context>
<context>
    <name>traffic.no-lanes</name>
    <message>
        <source>the map has no drivable lane that is at least 2.2 m wide and long enough for a vehicle</source>
        <translation>die Karte hat keinen befahrbaren Fahrstreifen, der mindestens 2,2 m breit und lang genug für ein Fahrzeug ist</translation>
    </message>
</context>
<context>
    <name>traffic.no-room-to-start</name>
    <message>
        <source>the flow starts in a junction, or on a lane that is too short for its vehicles</source>
        <translation>der Strom beginnt in einem Knotenpunkt oder auf einem Fahrstreifen, der für seine Fahrzeuge zu kurz ist</translation>
    </message>
</context>
<context>
    <name>traffic.no-route</name>
    <message>
        <source>the flow has no route from road &apos;%1&apos;, lane %2, s = %3 to road &apos;%4&apos;, lane %5, s = %6</source>
        <translation>der Strom hat keine Route von Straße „%1“, Fahrstreifen %2, s = %3 nach Straße „%4“, Fahrstreifen %5, s = %6</translation>
    </message>
</context>
<context>
    <name>traffic.order-too-large</name>
    <message>
        <source>only %1 of the traffic action&apos;s %2 agents fit at first</source>
        <translation>zunächst finden nur %1 der %2 Agenten der Verkehrsaktion Platz</translation>
    </message>
</context>
<context>
    <name>traffic.order-without-lanes</name>
    <message>
        <source>the traffic action covers no lane on which anybody could start</source>
        <translation>die Verkehrsaktion umfasst keinen Fahrstreifen, auf dem jemand starten könnte</translation>
    </message>
</context>
<context>
    <name>traffic.second-plan</name>
    <message>
        <source>junction &apos;%1&apos; has a signal plan already, so this one is not used</source>
        <translation>Knotenpunkt „%1“ hat bereits einen Signalplan, daher wird dieser nicht verwendet</translation>
    </message>
</context>
<context>
    <name>traffic.time-limit</name>
    <message>
        <source>a run with traffic lasts at most 100 hours</source>
        <translation>ein Lauf mit Verkehr dauert höchstens 100 Stunden</translation>
    </message>
</context>
<context>
    <name>traffic.too-many-pedestrians</name>
    <message>
        <source>only %1 of the %2 pedestrians fit on the map&apos;s sidewalks</source>
        <translation>nur %1 der %2 Fußgänger passen auf die Gehwege der Karte</translation>
    </message>
</context>
<context>
    <name>traffic.too-many-vehicles</name>
    <message>
        <source>only %1 of the %2 vehicles fit on the map</source>
        <translation>nur %1 der %2 Fahrzeuge passen auf die Karte</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-focus</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to focus on</source>
        <translation>das Szenario hat keine Entität „%1“ für den Fokus</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-group</name>
    <message>
        <source>junction &apos;%1&apos; has no signalled arm at that end of road &apos;%2&apos;</source>
        <translation>Knotenpunkt „%1“ hat an diesem Ende von Straße „%2“ keinen signalisierten Arm</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-junction</name>
    <message>
        <source>there is no junction &apos;%1&apos;</source>
        <translation>es gibt keinen Knotenpunkt „%1“</translation>
    </message>
</context>
<context>
    <name>traffic.unused-light</name>
    <message>
        <source>traffic does not obey light &apos;%1&apos; of road &apos;%2&apos;, which is just past a junction or at the map&apos;s edge</source>
        <translation>der Verkehr beachtet Lichtsignal „%1“ von Straße „%2“ nicht, das kurz hinter einem Knotenpunkt oder am Kartenrand steht</translation>
    </message>
</context>
<context>
    <name>trajectory.knots</name>
    <message>
        <source>a NURBS of order %1 needs at least as many control points, and with %2 of them %3 ascending knots</source>
        <translation>ein NURBS der Ordnung %1 braucht mindestens ebenso viele Kontrollpunkte, und bei %2 davon %3 aufsteigende Knoten</translation>
    </message>
</context>
<context>
    <name>trajectory.untimed</name>
    <message>
        <source>the trajectory&apos;s times are missing or out of order, so it is followed at the entity&apos;s speed</source>
        <translation>die Zeiten der Trajektorie fehlen oder sind ungeordnet, daher wird sie mit der Geschwindigkeit der Entität abgefahren</translation>
    </message>
</context>
<context>
    <name>trajectory.vertices</name>
    <message>
        <source>a trajectory needs at least two points</source>
        <translation>eine Trajektorie braucht mindestens zwei Punkte</translation>
    </message>
</context>
<context>
    <name>twin.absent</name>
    <message>
        <source>this server runs no twin of a real robot</source>
        <translation>dieser Server betreibt keinen Zwilling eines realen Roboters</translation>
    </message>
</context>
<context>
    <name>twin.assumed-projection</name>
    <message>
        <source>the map&apos;s geoReference gives only an origin, so transverse Mercator is assumed</source>
        <translation>die geoReference der Karte nennt nur einen Ursprung, daher wird die transversale Mercator-Projektion angenommen</translation>
    </message>
</context>
<context>
    <name>twin.barred</name>
    <message>
        <source>a client cannot arm the link while the window has a dialog open, or its own script as the source</source>
        <translation>ein Client kann die Verbindung nicht freigeben, solange das Fenster einen Dialog zeigt oder sein eigenes Skript die Quelle ist</translation>
    </message>
</context>
<context>
    <name>twin.collinear</name>
    <message>
        <source>the marked points, from %1 on, are collinear, so the fit says little about the map away from their line; mark one off it</source>
        <translation>die markierten Punkte ab %1 liegen auf einer Geraden, daher sagt die Einpassung abseits davon wenig über die Karte; markieren Sie einen Punkt daneben</translation>
    </message>
</context>
<context>
    <name>twin.duplicate-id</name>
    <message>
        <source>duplicate id: %1 is used on line %2 already</source>
        <translation>doppelte ID: %1 wird bereits in Zeile %2 verwendet</translation>
    </message>
</context>
<context>
    <name>twin.far</name>
    <message>
        <source>%1 is %2 km away, too far from the map; is %3 the wrong coordinate system, or a digit wrong?</source>
        <translation>%1 ist %2 km entfernt, zu weit von der Karte; ist %3 das falsche Koordinatensystem, oder ist eine Ziffer falsch?</translation>
    </message>
</context>
<context>
    <name>twin.far-mark</name>
    <message>
        <source>the mark %1 is %2 km away, too far from the map; marks are given in the map&apos;s own x and y, not in a survey&apos;s coordinate system</source>
        <translation>die Marke %1 ist %2 km entfernt, zu weit von der Karte; Marken werden in x und y der Karte angegeben, nicht im Koordinatensystem einer Vermessung</translation>
    </message>
</context>
<context>
    <name>twin.heights-unnamed</name>
    <message>
        <source>heights are given as %1, but the map names no height system, so no geoid grid was applied and they are compared unchanged; if the two differ, give a height offset</source>
        <translation>die Höhen sind als %1 angegeben, doch die Karte nennt kein Höhensystem, daher wurde kein Geoidgitter angewendet und sie werden unverändert verglichen; geben Sie einen Höhenversatz an, falls sich beide unterscheiden</translation>
    </message>
</context>
<context>
    <name>twin.mirrored</name>
    <message>
        <source>the marks, from %1 on, are a mirror image of their points, so their x and y look swapped</source>
        <translation>die Marken ab %1 sind ein Spiegelbild ihrer Punkte, x und y scheinen also vertauscht</translation>
    </message>
</context>
<context>
    <name>twin.no-geoid</name>
    <message>
        <source>the geoid grid for %1 is not installed, so heights were not converted from %2 to the map&apos;s %3; install it, or give a known height offset</source>
        <translation>das Geoidgitter für %1 ist nicht installiert, daher wurden die Höhen nicht von %2 in %3 der Karte umgerechnet; installieren Sie es oder geben Sie einen bekannten Höhenversatz an</translation>
    </message>
</context>
<context>
    <name>twin.no-georeference</name>
    <message>
        <source>the map has no usable geoReference, so surveyed coordinates cannot be placed in it; give it one from the points</source>
        <translation>die Karte hat keine brauchbare geoReference, daher lassen sich vermessene Koordinaten nicht darin verorten; erzeugen Sie eine aus den Punkten</translation>
    </message>
</context>
<context>
    <name>twin.no-points</name>
    <message>
        <source>a georeference needs a surveyed point in a known coordinate system</source>
        <translation>eine Georeferenz braucht einen vermessenen Punkt in einem bekannten Koordinatensystem</translation>
    </message>
</context>
<context>
    <name>twin.no-scale</name>
    <message>
        <source>a scale can be stored only in a geoReference, for points in a named coordinate system; use a rigid fit</source>
        <translation>ein Maßstab lässt sich nur in einer geoReference speichern, für Punkte in einem benannten Koordinatensystem; verwenden Sie eine starre Einpassung</translation>
    </message>
</context>
<context>
    <name>twin.not-ready</name>
    <message>
        <source>the link cannot be armed, since &apos;%1&apos; has not answered</source>
        <translation>die Verbindung lässt sich nicht freigeben, da „%1“ nicht geantwortet hat</translation>
    </message>
</context>
<context>
    <name>twin.out-of-range</name>
    <message>
        <source>%1 is far from the map, outside the range of %2; is that the wrong coordinate system?</source>
        <translation>%1 liegt fern der Karte, außerhalb des Bereichs von %2; ist das das falsche Koordinatensystem?</translation>
    </message>
</context>
<context>
    <name>twin.same-ends</name>
    <message>
        <source>the distance runs from %1 to itself</source>
        <translation>die Strecke führt von %1 zu sich selbst</translation>
    </message>
</context>
<context>
    <name>twin.same-topics</name>
    <message>
        <source>both sides use %1, so commands would pass by the emergency stop</source>
        <translation>beide Seiten verwenden %1, daher würden Befehle den Not-Halt umgehen</translation>
    </message>
</context>
<context>
    <name>twin.scripted</name>
    <message>
        <source>a script is the command source</source>
        <translation>ein Skript ist die Befehlsquelle</translation>
    </message>
</context>
<context>
    <name>twin.swapped</name>
    <message>
        <source>the axes of %1 look swapped: it is far from the map, but with east and north exchanged it lies on it</source>
        <translation>die Achsen von %1 scheinen vertauscht: der Punkt liegt fern der Karte, mit getauschtem Ost und Nord aber darauf</translation>
    </message>
</context>
<context>
    <name>twin.taken</name>
    <message>
        <source>another bridge serves the real robot already</source>
        <translation>eine andere Bridge bedient bereits den realen Roboter</translation>
    </message>
</context>
<context>
    <name>twin.too-few</name>
    <message>
        <source>too few points for a fit: it needs at least three that have a mark of the same id, and there are %1</source>
        <translation>zu wenige Punkte für eine Einpassung: nötig sind mindestens drei mit einer Marke gleicher ID, vorhanden sind %1</translation>
    </message>
</context>
<context>
    <name>twin.unknown-landmark</name>
    <message>
        <source>unknown landmark: no mark or point has the id %1</source>
        <translation>unbekannte Landmarke: keine Marke und kein Punkt hat die ID %1</translation>
    </message>
</context>
<context>
    <name>twin.unknown-system</name>
    <message>
        <source>&apos;%1&apos; is not a coordinate system that PROJ knows; give a code such as EPSG:3067, or a PROJ string</source>
        <translation>„%1“ ist kein Koordinatensystem, das PROJ kennt; geben Sie einen Code wie EPSG:3067 oder einen PROJ-String an</translation>
    </message>
</context>
<context>
    <name>twin.weak-layout</name>
    <message>
        <source>the layout of the landmarks of %1 is too weak to tell where it is: they are nearly collinear, or all lie in one direction; tape one from another side</source>
        <translation>die Landmarken von %1 sind zu ungünstig verteilt, um die Lage zu bestimmen: sie liegen fast auf einer Geraden oder alle in einer Richtung; messen Sie eine von einer anderen Seite ein</translation>
    </message>
</context>
<context>
    <name>twinlane::Autosave</name>
    <message>
        <source>Twinlane ended before they were saved. The last was made on %1.</source>
        <translation>Twinlane wurde beendet, bevor sie gespeichert waren. Letzte Änderung: %1.</translation>
    </message>
    <message>
        <source>Recover the changes to %1?</source>
        <translation>Änderungen an %1 wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Unsaved changes were found, but cannot be recovered.</source>
        <translation>Es wurden ungespeicherte Änderungen gefunden, die sich aber nicht wiederherstellen lassen.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Behalten</translation>
    </message>
    <message>
        <source>Another project has unsaved changes. Start Twinlane without a file to recover them.</source>
        <translation>Ein anderes Projekt hat ungespeicherte Änderungen. Starten Sie Twinlane ohne Datei, um sie wiederherzustellen.</translation>
    </message>
    <message>
        <source>Autosave has failed, so save soon: %1</source>
        <translation>Die automatische Sicherung ist fehlgeschlagen, speichern Sie bald: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::BlockTool</name>
    <message>
        <source>Click a lane to put an obstacle there from the playhead on · Drag along it for a closure · Esc to leave</source>
        <translation>Fahrstreifen anklicken: Hindernis ab Abspielposition · Entlangziehen: Sperrung · Esc beendet</translation>
    </message>
    <message>
        <source>Close a lane</source>
        <translation>Fahrstreifen sperren</translation>
    </message>
    <message>
        <source>Block a lane</source>
        <translation>Fahrstreifen blockieren</translation>
    </message>
</context>
<context>
    <name>twinlane::BottomPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation>Probleme %1</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Vermessung</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Back One Second</source>
        <translation>Eine Sekunde zurück</translation>
    </message>
    <message>
        <source>Forward One Second</source>
        <translation>Eine Sekunde vor</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Voriges Ereignis</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Nächstes Ereignis</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Zum A&amp;nfang</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Show the &amp;Diagram</source>
        <translation>&amp;Diagramm zeigen</translation>
    </message>
    <message>
        <source>Show the Signal &amp;Flow</source>
        <translation>&amp;Signalfluss zeigen</translation>
    </message>
    <message>
        <source>Show the E&amp;vents</source>
        <translation>E&amp;reignisse zeigen</translation>
    </message>
    <message>
        <source>&amp;Compare Runs</source>
        <translation>Läufe &amp;vergleichen</translation>
    </message>
    <message>
        <source>Pr&amp;ofile the Simulation</source>
        <translation>&amp;Rechenzeit analysieren</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Show the &amp;Live Tab</source>
        <translation>&amp;Live-Tab zeigen</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Signal flow</source>
        <translation>Signalfluss</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>So schnell wie möglich</translation>
    </message>
    <message>
        <source>Pace (Up, Down)</source>
        <translation>Tempo (Auf, Ab)</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simuliert…</translation>
    </message>
    <message>
        <source>Ends at the time limit, %1</source>
        <translation>Endet am Zeitlimit, %1</translation>
    </message>
    <message>
        <source>Ends by its stop trigger at %1</source>
        <translation>Endet per Stopptrigger bei %1</translation>
    </message>
    <message>
        <source>Cut short at %1 to save memory</source>
        <translation>Bei %1 gekürzt, um Speicher zu sparen</translation>
    </message>
    <message>
        <source>The live run ended at %1</source>
        <translation>Der Live-Lauf endete bei %1</translation>
    </message>
    <message>
        <source>The stop trigger has not fired by %1</source>
        <translation>Stopptrigger bis %1 nicht ausgelöst</translation>
    </message>
    <message>
        <source>Compared with %1 · %2</source>
        <translation>Verglichen mit %1 · %2</translation>
    </message>
    <message>
        <source>Removed from jams: %1 · %2</source>
        <translation>Aus Staus entfernt: %1 · %2</translation>
    </message>
    <message>
        <source>Collisions: %1 · %2</source>
        <translation>Kollisionen: %1 · %2</translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>%1 kalibrieren</translation>
    </message>
    <message>
        <source>Choose Log…</source>
        <translation>Log wählen…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Log of the real robot</source>
        <translation>Log des realen Roboters</translation>
    </message>
    <message>
        <source>Recordings, tables and ROS 1 bags (*.tlrec *.csv *.tsv *.txt *.bag *.active)</source>
        <translation>Aufzeichnungen, Tabellen und ROS-1-Bags (*.tlrec *.csv *.tsv *.txt *.bag *.active)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No log yet</source>
        <translation>Noch kein Log</translation>
    </message>
    <message>
        <source>Choose a log in which the real robot stands, drives straight ahead and stops: a recording of a live twin, a ROS 1 bag, or a table with the columns time, command and speed.</source>
        <translation>Wählen Sie ein Log, in dem der reale Roboter steht, geradeaus fährt und anhält: die Aufzeichnung eines Live-Zwillings, eine ROS-1-Bag-Datei oder eine Tabelle mit den Spalten time, command und speed.</translation>
    </message>
    <message>
        <source>The twin cannot be fitted to this log.</source>
        <translation>Der Zwilling lässt sich an dieses Log nicht anpassen.</translation>
    </message>
    <message>
        <source>The log shows no stopping distance.</source>
        <translation>Das Log zeigt keinen Anhalteweg.</translation>
    </message>
    <message>
        <source>The calibrated twin&apos;s stopping distance is within %1% of the real robot&apos;s in this log.</source>
        <translation>Der Anhalteweg des kalibrierten Zwillings weicht in diesem Log höchstens %1 % von dem des realen Roboters ab.</translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationView</name>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Erstes Anfahren</translation>
    </message>
    <message>
        <source>Longest stop</source>
        <translation>Längstes Anhalten</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Antrieb</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Anhalteweg</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Speed error (RMS)</source>
        <translation>Geschw.-Fehler (RMS)</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>rolls on</source>
        <translation>rollt weiter</translation>
    </message>
    <message>
        <source>At %1 s, from %2 m/s</source>
        <translation>Bei %1 s, aus %2 m/s</translation>
    </message>
</context>
<context>
    <name>twinlane::ChipRow</name>
    <message>
        <source>More…</source>
        <translation>Mehr…</translation>
    </message>
</context>
<context>
    <name>twinlane::ChosenSlot</name>
    <message>
        <source>Change a trigger</source>
        <translation>Trigger ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::ComparePanel</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Delay near the change</source>
        <translation>Zeitverlust nahe der Änderung</translation>
    </message>
    <message>
        <source>Near is on the lanes that are blocked or held, beside them, and 300 m upstream.</source>
        <translation>Als nah gelten die blockierten oder gehaltenen Fahrstreifen, ihre Nachbarn und 300 m stromaufwärts.</translation>
    </message>
    <message>
        <source>Longest queue near it</source>
        <translation>Längster Stau dort</translation>
    </message>
    <message>
        <source>Mean queue near it</source>
        <translation>Mittlerer Stau dort</translation>
    </message>
    <message>
        <source>Delay on the whole map</source>
        <translation>Zeitverlust, ganze Karte</translation>
    </message>
    <message>
        <source>Mean queue on the whole map</source>
        <translation>Mittlerer Stau, ganze Karte</translation>
    </message>
    <message>
        <source>Minimum TTC when unplanned</source>
        <translation>Kleinste ungeplante TTC</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Of entities, agents with profiles, and ambient agents who were just surprised. The others keep their distance by design.</source>
        <translation>Von Entitäten, Agenten mit Profil und soeben überraschten Umgebungsagenten. Die übrigen halten prinzipbedingt Abstand.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Beinaheunfälle</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Queue and delay</source>
        <translation>Stau und Zeitverlust</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>More about runs</source>
        <translation>Mehr zu Läufen</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>Kein anderer Lauf</translation>
    </message>
    <message>
        <source>Keep this run and change something, or just intervene, to see what differs.</source>
        <translation>Behalten Sie diesen Lauf und ändern Sie etwas, oder greifen Sie einfach ein, um die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>The runs part at %1, with %2.</source>
        <translation>Die Läufe trennen sich bei %1, mit %2.</translation>
    </message>
    <message>
        <source>The runs do not differ.</source>
        <translation>Die Läufe unterscheiden sich nicht.</translation>
    </message>
    <message>
        <source>Looking for the first difference…</source>
        <translation>Erster Unterschied wird gesucht…</translation>
    </message>
    <message>
        <source>The figures cover %1 to %2.</source>
        <translation>Die Zahlen gelten für %1 bis %2.</translation>
    </message>
    <message>
        <source>Still counting…</source>
        <translation>Zählung läuft…</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Queue near the change</source>
        <translation>Stau nahe der Änderung</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Staus</translation>
    </message>
    <message>
        <source>Delay near it so far</source>
        <translation>Zeitverlust dort bisher</translation>
    </message>
    <message>
        <source>Delay so far</source>
        <translation>Zeitverlust bisher</translation>
    </message>
</context>
<context>
    <name>twinlane::CrossSectionView</name>
    <message>
        <source>Cross-section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Cross-section at s = %1 m</source>
        <translation>Querschnitt bei s = %1 m</translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation>Fahrstreifenbreite ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::CursorSystem</name>
    <message>
        <source>Coordinates of the pointer</source>
        <translation>Koordinaten des Zeigers</translation>
    </message>
    <message>
        <source>Choose the coordinate system in which the pointer is shown</source>
        <translation>Koordinatensystem für die Zeigerposition wählen</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>%1 (not georeferenced)</source>
        <translation>%1 (nicht georeferenziert)</translation>
    </message>
    <message>
        <source>lat %1°  lon %2°</source>
        <translation>Br. %1°  Lg. %2°</translation>
    </message>
    <message>
        <source>E %1  N %2</source>
        <translation>E %1  N %2</translation>
    </message>
    <message>
        <source>The Map&apos;s x and y</source>
        <translation>x und y der Karte</translation>
    </message>
    <message>
        <source>Another System…</source>
        <translation>Anderes System…</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinatensystem</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
</context>
<context>
    <name>twinlane::CurveChart</name>
    <message>
        <source>%1 in %2</source>
        <comment>a value in another run</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>threshold %1 %2</source>
        <translation>Schwelle %1 %2</translation>
    </message>
</context>
<context>
    <name>twinlane::CurvePanel</name>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Add or Pin</source>
        <translation>Hinzufügen/Anheften</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>Pin All That Are Shown</source>
        <translation>Alle gezeigten anheften</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Alle lösen</translation>
    </message>
    <message>
        <source>Export the plots</source>
        <translation>Kurven exportieren</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>kurven</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Exporting the plots…</source>
        <translation>Kurven werden exportiert…</translation>
    </message>
    <message>
        <source>Exported the plots to %1</source>
        <translation>Kurven nach %1 exportiert</translation>
    </message>
    <message>
        <source>The plots were not exported.</source>
        <translation>Die Kurven wurden nicht exportiert.</translation>
    </message>
</context>
<context>
    <name>twinlane::CurveRow</name>
    <message>
        <source>Drag the bounds at the foot, the mean at the top, and the deviation beside it</source>
        <translation>Die Grenzen am Fuß ziehen, den Mittelwert an der Spitze, die Streuung daneben</translation>
    </message>
    <message>
        <source>no bound</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Shape a distribution</source>
        <translation>Verteilung formen</translation>
    </message>
</context>
<context>
    <name>twinlane::DrawRoadPanel</name>
    <message>
        <source>Cross-section</source>
        <translation>Querschnitt</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Stadtstraße</translation>
    </message>
    <message>
        <source>Avenue</source>
        <translation>Hauptstraße</translation>
    </message>
    <message>
        <source>Rural road</source>
        <translation>Landstraße</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Autobahn</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>One-way street</source>
        <translation>Einbahnstraße</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>It meets the roads that it crosses</source>
        <translation>Sie bildet Knotenpunkte mit den Straßen, die sie kreuzt</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>It rises over the roads that it crosses</source>
        <translation>Sie führt über die Straßen, die sie kreuzt</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>It dips under the roads that it crosses</source>
        <translation>Sie führt unter den Straßen hindurch, die sie kreuzt</translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation>Linksverkehr</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Kurswinkel</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>twinlane::DrawRoadTool</name>
    <message>
        <source>Click the next point, or type its distance · Double-click or Enter to finish · Backspace takes one back · Ctrl suspends snapping</source>
        <translation>Nächsten Punkt anklicken oder Abstand eingeben · Doppelklick oder Enter schließt ab · Rücktaste nimmt einen zurück · Strg: ohne Einrasten</translation>
    </message>
    <message>
        <source>Click to extend this road · Shift-click to start another kind of road here</source>
        <translation>Klick verlängert diese Straße · Umschalt+Klick beginnt hier eine andere Straßenart</translation>
    </message>
    <message>
        <source>Click where the road starts: on open ground, on a road, or at a road&apos;s end · Esc to leave</source>
        <translation>Straßenanfang anklicken: im Gelände, auf einer Straße oder an ihrem Ende · Esc beendet</translation>
    </message>
    <message>
        <source>%1 m · radius %2 m</source>
        <translation>%1 m · Radius %2 m</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Extend a road</source>
        <translation>Straße verlängern</translation>
    </message>
    <message>
        <source>Draw a road</source>
        <translation>Straße zeichnen</translation>
    </message>
</context>
<context>
    <name>twinlane::Driving</name>
    <message>
        <source>Take the wheel</source>
        <translation>Steuer übernehmen</translation>
    </message>
    <message>
        <source>You are driving %1 · Up speeds up, Down brakes, Left and Right steer · Space or Esc lets go</source>
        <translation>Sie steuern %1 · Auf beschleunigt, Ab bremst, Links und Rechts lenken · Leertaste oder Esc gibt ab</translation>
    </message>
</context>
<context>
    <name>twinlane::EntranceTool</name>
    <message>
        <source>Click the lane where it comes in at the playhead · Esc to leave</source>
        <translation>Fahrstreifen anklicken, auf dem der Agent an der Abspielposition erscheint · Esc beendet</translation>
    </message>
    <message>
        <source>Click where the pedestrian sets off across the road at the playhead · Esc to leave</source>
        <translation>Anklicken, wo der Fußgänger an der Abspielposition zu queren beginnt · Esc beendet</translation>
    </message>
    <message>
        <source>Add an agent in mid-run</source>
        <translation>Agenten im Lauf einsetzen</translation>
    </message>
</context>
<context>
    <name>twinlane::EventList</name>
    <message>
        <source>Filter the events</source>
        <translation>Ereignisse filtern</translation>
    </message>
    <message>
        <source>Filter by name or word</source>
        <translation>Nach Name oder Wort filtern</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Ereignisart</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Beinaheunfälle</translation>
    </message>
    <message>
        <source>Hard braking</source>
        <translation>Starkes Bremsen</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Story</translation>
    </message>
    <message>
        <source>States and components</source>
        <translation>Zustände und Komponenten</translation>
    </message>
    <message>
        <source>Blockages and invalidations</source>
        <translation>Blockaden, Invalidierungen</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Listed: %1. Filter to see more.</source>
        <translation>Gelistet: %1. Filtern zeigt weitere.</translation>
    </message>
    <message>
        <source>Listed: %1</source>
        <translation>Gelistet: %1</translation>
    </message>
    <message>
        <source>Searched up to %1 so far</source>
        <translation>Bisher bis %1 durchsucht</translation>
    </message>
    <message>
        <source>%1 · spreads to %2 more</source>
        <translation>%1 · greift auf %2 weitere über</translation>
    </message>
</context>
<context>
    <name>twinlane::FieldEditor</name>
    <message>
        <source>Unlink</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Keep the value here, and stop following the parameter</source>
        <translation>Den Wert hier behalten und dem Parameter nicht mehr folgen</translation>
    </message>
    <message>
        <source>Type a number or a $parameter.</source>
        <translation>Geben Sie eine Zahl oder einen $Parameter ein.</translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation>Geben Sie eine Zahl mit oder ohne Einheit (%1) oder einen $Parameter ein.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>twinlane::FileFlow</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>%1 lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation>Straße wählen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Projects, scenarios, roads, recordings and openPASS files (*.twinlane *.xosc *.xodr *.tlrec *.xml);;All files (*)</source>
        <translation>Projekte, Szenarien, Straßen, Aufzeichnungen und openPASS-Dateien (*.twinlane *.xosc *.xodr *.tlrec *.xml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>grid-city</source>
        <translation>rasterstadt</translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation>OpenStreetMap importieren</translation>
    </message>
    <message>
        <source>OpenStreetMap (*.osm *.pbf);;All files (*)</source>
        <translation>OpenStreetMap (*.osm *.pbf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation>Bild zum Nachzeichnen</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp);;All files (*)</source>
        <translation>Bilder (*.png *.jpg *.jpeg *.bmp);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Profiles catalog</source>
        <translation>Profilkatalog</translation>
    </message>
    <message>
        <source>Save the project file, which holds the traffic, profiles and survey</source>
        <translation>Projektdatei mit Verkehr, Profilen und Vermessung speichern</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Drop the text in the source pane?</source>
        <translation>Den Text im Quelltextbereich verwerfen?</translation>
    </message>
    <message>
        <source>It has an error, so it is not part of the project, and cannot be saved.</source>
        <translation>Er enthält einen Fehler, gehört daher nicht zum Projekt und lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Sonst gehen sie verloren.</translation>
    </message>
    <message>
        <source>This is the scenario alone. Open %1 to have its profiles and traffic too.</source>
        <translation>Dies ist nur das Szenario. Öffnen Sie %1, um auch Profile und Verkehr zu erhalten.</translation>
    </message>
    <message>
        <source>The map was imported, apart from these things.</source>
        <translation>Die Karte wurde importiert, bis auf Folgendes.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The project was not saved. Your changes are still here; try Save As.</source>
        <translation>Das Projekt wurde nicht gespeichert. Ihre Änderungen sind noch da; versuchen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved, also outside the project&apos;s folder: %1</source>
        <translation>Gespeichert, auch außerhalb des Projektordners: %1</translation>
    </message>
    <message>
        <source>Saved. The copy shares %1 with the original. Pack Project copies everything.</source>
        <translation>Gespeichert. Die Kopie teilt %1 mit dem Original. „Projekt packen“ kopiert alles.</translation>
    </message>
</context>
<context>
    <name>twinlane::Finder</name>
    <message>
        <source>Find anything</source>
        <translation>Alles durchsuchen</translation>
    </message>
    <message>
        <source>Road %1 %2</source>
        <translation>Straße %1 %2</translation>
    </message>
</context>
<context>
    <name>twinlane::FlowTool</name>
    <message>
        <source>Click the lane where the flow ends · Esc to choose another origin</source>
        <translation>Fahrstreifen anklicken, auf dem der Strom endet · Esc: anderen Start wählen</translation>
    </message>
    <message>
        <source>Click the lane where the flow begins · Esc to leave</source>
        <translation>Fahrstreifen anklicken, auf dem der Strom beginnt · Esc beendet</translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation>Strom hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::FurnishPanel</name>
    <message>
        <source>Signs and objects</source>
        <translation>Schilder und Objekte</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation>Stoppschild</translation>
    </message>
    <message>
        <source>Yield sign</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Priority sign</source>
        <translation>Vorfahrtstraße</translation>
    </message>
    <message>
        <source>No entry</source>
        <translation>Einfahrt verboten</translation>
    </message>
    <message>
        <source>Warning sign</source>
        <translation>Gefahrzeichen</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Lichtsignal</translation>
    </message>
    <message>
        <source>Stop line</source>
        <translation>Haltlinie</translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>Parkplätze</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Laternen</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pfosten</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Schutzplanke</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
</context>
<context>
    <name>twinlane::FurnishTool</name>
    <message>
        <source>Click two opposite corners, or each corner in turn · Double-click or Enter to finish</source>
        <translation>Zwei gegenüberliegende Ecken oder alle der Reihe nach anklicken · Doppelklick oder Enter schließt ab</translation>
    </message>
    <message>
        <source>Click each corner · Double-click or Enter to finish · Backspace takes one back</source>
        <translation>Jede Ecke anklicken · Doppelklick oder Enter schließt ab · Rücktaste nimmt eine zurück</translation>
    </message>
    <message>
        <source>Click to place one, or drag along the road for a row · Esc to leave</source>
        <translation>Klick setzt ein Objekt, Ziehen entlang der Straße eine Reihe · Esc beendet</translation>
    </message>
    <message>
        <source>Click on the side of the road whose traffic it is for · Esc to leave</source>
        <translation>Die Straßenseite anklicken, für deren Verkehr es gilt · Esc beendet</translation>
    </message>
    <message>
        <source>Add to the map</source>
        <translation>Zur Karte hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::GraphView</name>
    <message>
        <source>Component graph</source>
        <translation>Komponentengraph</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 nach %2: %3</translation>
    </message>
    <message>
        <source>in control</source>
        <translation>führt</translation>
    </message>
</context>
<context>
    <name>twinlane::HeatTool</name>
    <message>
        <source>Drag to draw traffic to these lanes · Shift-drag to keep it away · Zoom for a finer or wider brush · Esc to leave</source>
        <translation>Ziehen lockt Verkehr auf diese Fahrstreifen · Umschalt+Ziehen hält ihn fern · Zoomen ändert die Pinselbreite · Esc beendet</translation>
    </message>
    <message>
        <source>Paint the heat map</source>
        <translation>Heatmap malen</translation>
    </message>
</context>
<context>
    <name>twinlane::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation>Die Datei enthält</translation>
    </message>
    <message>
        <source>Surveyed points</source>
        <translation>Vermessene Punkte</translation>
    </message>
    <message>
        <source>Marks in the map: landmarks, or where it shows the points</source>
        <translation>Marken in der Karte: Landmarken oder Kartenlage der Punkte</translation>
    </message>
    <message>
        <source>Taped distances</source>
        <translation>Gemessene Strecken</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Höhenversatz</translation>
    </message>
    <message>
        <source>None. Type the metres to add if the map&apos;s heights count from another level.</source>
        <translation>Keiner. Zu addierende Meter eingeben, falls die Karte einen anderen Höhenbezug hat.</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>Koordinatensystem</translation>
    </message>
    <message>
        <source>Swap East and North</source>
        <translation>Ost und Nord tauschen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinatensystem</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Nutzen als</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>East, longitude</source>
        <translation>Ost, Länge</translation>
    </message>
    <message>
        <source>North, latitude</source>
        <translation>Nord, Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>The map&apos;s x and y</source>
        <translation>x und y der Karte</translation>
    </message>
    <message>
        <source>Such as EPSG:3067</source>
        <translation>Etwa EPSG:3067</translation>
    </message>
    <message>
        <source>Distances to import: %1 · They replace any between the same ends</source>
        <translation>Zu importierende Strecken: %1 · Sie ersetzen solche mit denselben Enden</translation>
    </message>
    <message>
        <source>Points to import: %1</source>
        <translation>Zu importierende Punkte: %1</translation>
    </message>
    <message>
        <source>Marks to import: %1, of which %2 have the id of a surveyed point</source>
        <translation>Zu importierende Marken: %1, davon %2 mit der ID eines vermessenen Punkts</translation>
    </message>
    <message>
        <source>%1 · They replace %2 with the same ids</source>
        <translation>%1 · Sie ersetzen %2 mit denselben IDs</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Die Zeilen werden geprüft…</translation>
    </message>
    <message>
        <source>Press Enter to check the rows.</source>
        <translation>Drücken Sie die Eingabetaste, um die Zeilen zu prüfen.</translation>
    </message>
</context>
<context>
    <name>twinlane::Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::LaneTool</name>
    <message>
        <source>Click a lane to edit it in the inspector · Drag its outer border for its width · Delete to remove it · Esc to leave</source>
        <translation>Fahrstreifen anklicken, um ihn im Inspektor zu bearbeiten · Außenrand ziehen: Breite · Entf löscht ihn · Esc beendet</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation>Fahrstreifenbreite ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Fahrpläne</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Invalidations</source>
        <translation>Invalidierungen</translation>
    </message>
    <message>
        <source>Lane graph</source>
        <translation>Streifengraph</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschw.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Late or missed</source>
        <translation>Spät oder übersehen</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Fahrplan</translation>
    </message>
    <message>
        <source>Keyframe</source>
        <translation>Stützstelle</translation>
    </message>
    <message>
        <source>Provisional stop</source>
        <translation>Vorläufiger Halt</translation>
    </message>
    <message>
        <source>Primary lock</source>
        <translation>Primäre Belegung</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Sekundäre</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Invalidated</source>
        <translation>Invalidiert</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Aufgehoben</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Verbinder</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Near a focus</source>
        <translation>Nah am Fokus</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Fern</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Am Limit</translation>
    </message>
    <message>
        <source>Half of it</source>
        <translation>Die Hälfte</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>Draws traffic</source>
        <translation>Lockt Verkehr an</translation>
    </message>
    <message>
        <source>Is avoided</source>
        <translation>Wird gemieden</translation>
    </message>
    <message>
        <source>Ghost: in %1</source>
        <translation>Geist: in %1</translation>
    </message>
    <message>
        <source>Ghost: the real robot</source>
        <translation>Geist: der reale Roboter</translation>
    </message>
    <message>
        <source>Lidar point</source>
        <translation>Lidarpunkt</translation>
    </message>
</context>
<context>
    <name>twinlane::LiveLink</name>
    <message>
        <source>The live run has ended, since the project has changed.</source>
        <translation>Der Live-Lauf wurde beendet, da sich das Projekt geändert hat.</translation>
    </message>
    <message>
        <source>The live run has ended, since it would fill the memory. The command line can record longer ones.</source>
        <translation>Der Live-Lauf wurde beendet, da er den Speicher füllen würde. Über die Kommandozeile lassen sich längere aufzeichnen.</translation>
    </message>
    <message>
        <source>The live run has failed: %1</source>
        <translation>Der Live-Lauf ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::LivePanel</name>
    <message>
        <source>In lock-step another program owns the clock. It sends poses or commands, says “step”, and gets the world and the sensors back, as JSON lines over TCP. Start here, and then connect it.</source>
        <translation>Im Gleichschritt gibt ein anderes Programm den Takt vor. Es sendet Posen oder Befehle, sagt „step“ und erhält Welt und Sensoren zurück, als JSON-Zeilen über TCP. Starten Sie hier und verbinden Sie es dann.</translation>
    </message>
    <message>
        <source>State of the server</source>
        <translation>Zustand des Servers</translation>
    </message>
    <message>
        <source>Live run</source>
        <translation>Live-Lauf</translation>
    </message>
    <message>
        <source>Both twins were stopped, since a dialog covers the Stop button.</source>
        <translation>Beide Zwillinge wurden gestoppt, da ein Dialog die Stopp-Schaltfläche verdeckt.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Start a live run</source>
        <translation>Live-Lauf starten</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>End the live run</source>
        <translation>Live-Lauf beenden</translation>
    </message>
    <message>
        <source>&amp;Arm</source>
        <translation>&amp;Freigeben</translation>
    </message>
    <message>
        <source>Let commands through to the real robot</source>
        <translation>Befehle zum realen Roboter durchlassen</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>Stop both twins and disarm (Ctrl+Space)</source>
        <translation>Beide Zwillinge stoppen und Freigabe aufheben (Strg+Leertaste)</translation>
    </message>
    <message>
        <source>&amp;Calibrate…</source>
        <translation>&amp;Kalibrieren…</translation>
    </message>
    <message>
        <source>Fit the twin to a log of the real robot</source>
        <translation>Den Zwilling an ein Log des realen Roboters anpassen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The link cannot be armed yet. Waiting for: %1</source>
        <translation>Die Verbindung lässt sich noch nicht freigeben. Warten auf: %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>Token %1</translation>
    </message>
    <message>
        <source>no client yet</source>
        <translation>noch kein Client</translation>
    </message>
    <message>
        <source>A client was dropped: %1</source>
        <translation>Ein Client wurde getrennt: %1</translation>
    </message>
    <message>
        <source>ROS bridge</source>
        <translation>ROS-Bridge</translation>
    </message>
    <message>
        <source>The stand-in is not connected: %1</source>
        <translation>Der Ersatzroboter ist nicht verbunden: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::LiveSetup</name>
    <message>
        <source>Link delay</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Loss, in %</source>
        <translation>Verlust in %</translation>
    </message>
    <message>
        <source>Sample time</source>
        <translation>Abtastzeit</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Stoppzeit</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Open to other machines</source>
        <translation>Für andere Rechner offen</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation>Realer Roboter</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Ersatzroboter</translation>
    </message>
    <message>
        <source>Over a ROS bridge</source>
        <translation>Über ROS-Bridge</translation>
    </message>
    <message>
        <source>Simulated seconds per real second. Zero is as fast as the client steps.</source>
        <translation>Simulierte Sekunden pro reale Sekunde. Bei null so schnell, wie der Client taktet.</translation>
    </message>
    <message>
        <source>With zero, a free one is picked.</source>
        <translation>Bei null wird ein freier gewählt.</translation>
    </message>
    <message>
        <source>Clients must then give a token, which is shown here.</source>
        <translation>Clients müssen dann ein Token angeben, das hier angezeigt wird.</translation>
    </message>
    <message>
        <source>Lock-step</source>
        <translation>Gleichschritt</translation>
    </message>
    <message>
        <source>Twin of %1</source>
        <translation>Zwilling von %1</translation>
    </message>
</context>
<context>
    <name>twinlane::MainWindow</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Import OpenStreetMap…</source>
        <translation>OpenStreetMap &amp;importieren…</translation>
    </message>
    <message>
        <source>Trace over an &amp;Image…</source>
        <translation>&amp;Bild nachzeichnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;About Twinlane</source>
        <translation>Über &amp;Twinlane</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>XML &amp;Source</source>
        <translation>XML-&amp;Quelltext</translation>
    </message>
    <message>
        <source>&amp;Traffic…</source>
        <translation>&amp;Verkehr…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Find Anything</source>
        <translation>Alles durch&amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>Pac&amp;k Project…</source>
        <translation>Projekt pac&amp;ken…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial (englisch)</translation>
    </message>
</context>
<context>
    <name>twinlane::MarkTool</name>
    <message>
        <source>Click where the map shows %1 · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation>Anklicken, wo die Karte %1 zeigt · Rastet an Ecken und Objekten ein, außer mit Strg · Esc beendet</translation>
    </message>
    <message>
        <source>Click to place a landmark, or first select the point to mark · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation>Klick setzt eine Landmarke, oder zuerst den zu markierenden Punkt wählen · Rastet an Ecken und Objekten ein, außer mit Strg · Esc beendet</translation>
    </message>
</context>
<context>
    <name>twinlane::MeasureTool</name>
    <message>
        <source>Click to measure from there · It snaps to the borders of lanes unless Ctrl is held · Esc to leave</source>
        <translation>Klicken, um ab dort zu messen · Rastet an Fahrstreifenrändern ein, außer mit Strg · Esc beendet</translation>
    </message>
    <message>
        <source>%1 · Click to go on · Esc to start again</source>
        <translation>%1 · Klick misst weiter · Esc beginnt neu</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 m in all, heading %2°, %3 m up</source>
        <translation>%1 m insgesamt, Kurswinkel %2°, %3 m aufwärts</translation>
    </message>
</context>
<context>
    <name>twinlane::MeetTool</name>
    <message>
        <source>Click the entity that is to adapt its speed to meet another · Esc to leave</source>
        <translation>Entität anklicken, die ihre Geschwindigkeit anpassen soll, um eine andere zu treffen · Esc beendet</translation>
    </message>
    <message>
        <source>%1 is to meet whom? Click that entity · Esc to leave</source>
        <translation>Wen soll %1 treffen? Diese Entität anklicken · Esc beendet</translation>
    </message>
    <message>
        <source>Click where %1 meets %2 · Ctrl suspends snapping to their paths · Esc to cancel</source>
        <translation>Anklicken, wo %1 auf %2 trifft · Strg: ohne Einrasten an ihren Bahnen · Esc bricht ab</translation>
    </message>
    <message>
        <source>They meet at %1</source>
        <translation>Sie treffen sich bei %1</translation>
    </message>
    <message>
        <source>Have %1 meet %2</source>
        <translation>%1 auf %2 treffen lassen</translation>
    </message>
</context>
<context>
    <name>twinlane::NewDialog</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>A SCENARIO ON AN EMPTY ROAD</source>
        <translation>EIN SZENARIO AUF LEERER STRASSE</translation>
    </message>
    <message>
        <source>A SCENARIO FROM A TEMPLATE</source>
        <translation>EIN SZENARIO AUS EINER VORLAGE</translation>
    </message>
    <message>
        <source>A NEW MAP</source>
        <translation>EINE NEUE KARTE</translation>
    </message>
    <message>
        <source>Write it as</source>
        <translation>Schreiben als</translation>
    </message>
</context>
<context>
    <name>twinlane::Outline</name>
    <message>
        <source>Weather</source>
        <translation>Wetter</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Catalogs</source>
        <translation>Kataloge</translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation>Bild zum Nachzeichnen</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Struktur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Roads %1</source>
        <translation>Straßen %1</translation>
    </message>
    <message>
        <source>Junctions %1</source>
        <translation>Knotenpunkte %1</translation>
    </message>
</context>
<context>
    <name>twinlane::OutsideChanges</name>
    <message>
        <source>%1 has changed on the disk, but cannot be reloaded: %2</source>
        <translation>%1 wurde auf dem Datenträger geändert, lässt sich aber nicht neu laden: %2</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Saving writes it again.</source>
        <translation>%1 ist vom Datenträger verschwunden. Speichern schreibt die Datei neu.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program has changed.</source>
        <translation>%1 wurde von einem anderen Programm geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Its version cannot be loaded: %1</source>
        <translation>Dessen Fassung lässt sich nicht laden: %1</translation>
    </message>
    <message>
        <source>You have changed it too. Reloading can be undone. If you keep yours, saving replaces the other program&apos;s version.</source>
        <translation>Auch Sie haben die Datei geändert. Das Neuladen lässt sich rückgängig machen. Wenn Sie Ihre Fassung behalten, ersetzt das Speichern die des anderen Programms.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Meine behalten</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
</context>
<context>
    <name>twinlane::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Streifen</translation>
    </message>
    <message>
        <source>It snaps to a lane, and is written as a lane position</source>
        <translation>Rastet auf einem Fahrstreifen ein und wird als Fahrstreifenposition geschrieben</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>It stands anywhere, and is written as a world position</source>
        <translation>Steht an beliebiger Stelle und wird als Weltposition geschrieben</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>It keeps its distance when another entity&apos;s start moves</source>
        <translation>Behält den Abstand, wenn sich der Start einer anderen Entität verschiebt</translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation>Relativ zu</translation>
    </message>
    <message>
        <source>BUILT IN</source>
        <translation>INTEGRIERT</translation>
    </message>
    <message>
        <source>%1 m long, %2 m wide and %3 m high</source>
        <translation>%1 m lang, %2 m breit und %3 m hoch</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>zu %1</translation>
    </message>
</context>
<context>
    <name>twinlane::PasteRoadsTool</name>
    <message>
        <source>Click to put the roads down · Esc to cancel</source>
        <translation>Klick setzt die Straßen ab · Esc bricht ab</translation>
    </message>
    <message>
        <source>Paste roads</source>
        <translation>Straßen einfügen</translation>
    </message>
    <message>
        <source>Reading the roads…</source>
        <translation>Die Straßen werden gelesen…</translation>
    </message>
</context>
<context>
    <name>twinlane::PhaseDiagram</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Phase diagram</source>
        <translation>Phasendiagramm</translation>
    </message>
    <message>
        <source>Drag the line after a phase to change its length, and the first line to change the offset.
Click a cell to give or take green.</source>
        <translation>Die Linie nach einer Phase ziehen, um deren Dauer zu ändern, die erste Linie für den Versatz.
Ein Klick auf eine Zelle gibt oder nimmt Grün.</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>Phase anfügen</translation>
    </message>
    <message>
        <source>Cycle %1 · offset %2</source>
        <translation>Umlauf %1 · Versatz %2</translation>
    </message>
    <message>
        <source>Phase %1 · %2 green</source>
        <translation>Phase %1 · %2 Grün</translation>
    </message>
    <message>
        <source>Change the offset</source>
        <translation>Versatz ändern</translation>
    </message>
    <message>
        <source>Change a phase</source>
        <translation>Phase ändern</translation>
    </message>
    <message>
        <source>Remove a phase</source>
        <translation>Phase entfernen</translation>
    </message>
</context>
<context>
    <name>twinlane::PlaceTool</name>
    <message>
        <source>Drag to where it faces · Ctrl for any angle · Esc to cancel</source>
        <translation>In Blickrichtung ziehen · Strg: beliebiger Winkel · Esc bricht ab</translation>
    </message>
    <message>
        <source>%1: click where it starts, or drag to aim it · Shift to add several · Esc to leave</source>
        <translation>%1: Start anklicken oder zum Ausrichten ziehen · Umschalt: mehrere · Esc beendet</translation>
    </message>
    <message>
        <source>%1: click the lane where it starts, or drag to aim it · Shift to add several · Ctrl to place off-centre · Esc to leave</source>
        <translation>%1: Startfahrstreifen anklicken oder zum Ausrichten ziehen · Umschalt: mehrere · Strg: außermittig · Esc beendet</translation>
    </message>
    <message>
        <source>%1 m from %2</source>
        <translation>%1 m von %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::Plots</name>
    <message>
        <source>No signals are at work at this junction. The inspector can switch them on.</source>
        <translation>An diesem Knotenpunkt sind keine Signale in Betrieb. Im Inspektor lassen sie sich einschalten.</translation>
    </message>
    <message>
        <source>Select a road for its cross-section, elevation and banking.</source>
        <translation>Wählen Sie eine Straße für Querschnitt, Höhenprofil und Querneigung.</translation>
    </message>
    <message>
        <source>Select one or two agents or an event for their curves, a lane for its time-space diagram, or a signal for its phases.</source>
        <translation>Wählen Sie ein oder zwei Agenten oder ein Ereignis für Kurven, einen Fahrstreifen für sein Zeit-Weg-Diagramm oder ein Signal für seine Phasen.</translation>
    </message>
    <message>
        <source>Select one or two entities for their curves, or an event for its conditions.</source>
        <translation>Wählen Sie ein oder zwei Entitäten für ihre Kurven oder ein Ereignis für seine Bedingungen.</translation>
    </message>
</context>
<context>
    <name>twinlane::PointTool</name>
    <message>
        <source>Click to place a reference point, then type its surveyed coordinates · Esc to leave</source>
        <translation>Klick setzt einen Referenzpunkt, dann die vermessenen Koordinaten eingeben · Esc beendet</translation>
    </message>
</context>
<context>
    <name>twinlane::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Right-click to fix all of this kind</source>
        <translation>Rechtsklick behebt alle dieser Art</translation>
    </message>
    <message>
        <source>Fix All of This Kind (%1)</source>
        <translation>Alle dieser Art beheben (%1)</translation>
    </message>
    <message>
        <source>Fix the roads</source>
        <translation>Straßen reparieren</translation>
    </message>
</context>
<context>
    <name>twinlane::ProfilePanel</name>
    <message>
        <source>Setup</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Traffic planning</source>
        <translation>Verkehrsplanung</translation>
    </message>
    <message>
        <source>Obstacles and invalidation</source>
        <translation>Hindernisse und Invalidierung</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>Erzeugung</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Storyboard</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Wahrnehmung</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Checkpoints</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Phase or component</source>
        <translation>Phase oder Komponente</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 simulated at %2 times real time</source>
        <translation>%1 in %2-facher Echtzeit simuliert</translation>
    </message>
    <message>
        <source>This is a recording, so nothing was simulated</source>
        <translation>Dies ist eine Aufzeichnung, daher wurde nichts simuliert</translation>
    </message>
    <message>
        <source>resumed from the checkpoint at %1</source>
        <translation>ab dem Checkpoint bei %1 fortgesetzt</translation>
    </message>
    <message>
        <source>runs take %1 MB in memory and %2 MB on the disk</source>
        <translation>Läufe belegen %1 MB im Speicher und %2 MB auf dem Datenträger</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>twinlane::ProfilePlot</name>
    <message>
        <source>Elevation</source>
        <translation>Höhenprofil</translation>
    </message>
    <message>
        <source>Banking</source>
        <translation>Querneigung</translation>
    </message>
    <message>
        <source>Drag a handle, or the curve for a new one. Right-click a handle to remove it.</source>
        <translation>Ziehen Sie einen Griff, oder die Kurve für einen neuen. Ein Rechtsklick entfernt einen Griff.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Elevation, steepest %1 %</source>
        <translation>Höhenprofil, max. Neigung %1 %</translation>
    </message>
    <message>
        <source>Banking, left side up</source>
        <translation>Querneigung, links aufwärts</translation>
    </message>
    <message>
        <source>%1 · %2 at s = %3 m</source>
        <translation>%1 · %2 bei s = %3 m</translation>
    </message>
    <message>
        <source>Change the elevation</source>
        <translation>Höhenprofil ändern</translation>
    </message>
    <message>
        <source>Change the banking</source>
        <translation>Querneigung ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::ProfileSheet</name>
    <message>
        <source>&amp;Sample %1</source>
        <translation>%1-mal &amp;ziehen</translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation>Ganze Reichweite</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>Nahansicht</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 draws of %2</source>
        <translation>%1 Ziehungen von %2</translation>
    </message>
    <message>
        <source>Select an agent or a vehicle to place its sensors, or sample any profile to see its mix.</source>
        <translation>Wählen Sie einen Agenten oder ein Fahrzeug, um Sensoren zu platzieren, oder ziehen Sie aus einem Profil eine Stichprobe, um seinen Mix zu sehen.</translation>
    </message>
    <message>
        <source>Profiles describe drivers, vehicles, assistance systems and sensors. This project has none yet.</source>
        <translation>Profile beschreiben Fahrer, Fahrzeuge, Assistenzsysteme und Sensoren. Dieses Projekt hat noch keine.</translation>
    </message>
</context>
<context>
    <name>twinlane::ResidualPlot</name>
    <message>
        <source>Residuals</source>
        <translation>Restklaffungen</translation>
    </message>
    <message>
        <source>Height above the surface</source>
        <translation>Höhe über der Oberfläche</translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation>Karte minus Band</translation>
    </message>
    <message>
        <source>Position before (outline) and after the fit</source>
        <translation>Lage vor (Umriss) und nach der Einpassung</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Lage</translation>
    </message>
</context>
<context>
    <name>twinlane::ResultsView</name>
    <message>
        <source>Rates</source>
        <translation>Quoten</translation>
    </message>
    <message>
        <source>The brackets hold the 95% confidence interval, by Wilson&apos;s score.</source>
        <translation>In Klammern steht das 95-%-Konfidenzintervall nach Wilson.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streubild</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 turn to pass, %2 to fail</source>
        <translation>%1 nun bestanden, %2 nun verfehlt</translation>
    </message>
    <message>
        <source>excluded by constraints: %1</source>
        <translation>durch Einschränkungen ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::RoadSelectTool</name>
    <message>
        <source>Drag to move this point · Right-click to remove it · Ctrl suspends snapping</source>
        <translation>Ziehen verschiebt diesen Punkt · Rechtsklick entfernt ihn · Strg: ohne Einrasten</translation>
    </message>
    <message>
        <source>Drag to change the bend&apos;s radius</source>
        <translation>Ziehen ändert den Kurvenradius</translation>
    </message>
    <message>
        <source>Drag to add a bend here</source>
        <translation>Ziehen fügt hier eine Kurve ein</translation>
    </message>
    <message>
        <source>Drag to move · Click a road again for its whole street · Right-click for more · Delete to remove</source>
        <translation>Ziehen verschiebt · Erneuter Klick wählt den ganzen Straßenzug · Rechtsklick: mehr · Entf löscht</translation>
    </message>
    <message>
        <source>Click a road, junction, sign or object · N to draw a road · Right-drag to orbit · Middle-drag to pan</source>
        <translation>Straße, Knotenpunkt, Schild oder Objekt anklicken · N zeichnet eine Straße · Rechts ziehen: drehen · Mitte ziehen: verschieben</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation>Radius %1 m</translation>
    </message>
    <message>
        <source>%1 m long</source>
        <translation>%1 m lang</translation>
    </message>
    <message>
        <source>Reshape a road</source>
        <translation>Straße umformen</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Auf der Karte verschieben</translation>
    </message>
</context>
<context>
    <name>twinlane::RoadTools</name>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kreisverkehr</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Fahrstreifen</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Abbiegen</translation>
    </message>
    <message>
        <source>Signs and Objects</source>
        <translation>Schilder, Objekte</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Paste Roads</source>
        <translation>Straßen einfügen</translation>
    </message>
    <message>
        <source>Duplicate Roads</source>
        <translation>Straßen duplizieren</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>Diesen Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Hier teilen</translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation>Straße teilen</translation>
    </message>
</context>
<context>
    <name>twinlane::RoundaboutTool</name>
    <message>
        <source>Click a junction, a road or open ground for a roundabout · Drag outwards for its size · Esc to leave</source>
        <translation>Knotenpunkt, Straße oder Gelände für einen Kreisverkehr anklicken · Nach außen ziehen: Größe · Esc beendet</translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation>Radius %1 m</translation>
    </message>
    <message>
        <source>Draw a roundabout</source>
        <translation>Kreisverkehr zeichnen</translation>
    </message>
</context>
<context>
    <name>twinlane::RouteTool</name>
    <message>
        <source>Click the entity that is to get a route · Esc to leave</source>
        <translation>Entität anklicken, die eine Route erhalten soll · Esc beendet</translation>
    </message>
    <message>
        <source>%1: click a lane that its route leads through · Esc to leave</source>
        <translation>%1: Fahrstreifen anklicken, über den die Route führt · Esc beendet</translation>
    </message>
    <message>
        <source>Click the next waypoint · Enter or double-click to finish · Backspace takes one back · Esc to cancel</source>
        <translation>Nächsten Wegpunkt anklicken · Enter oder Doppelklick schließt ab · Rücktaste nimmt einen zurück · Esc bricht ab</translation>
    </message>
    <message>
        <source>No way leads here</source>
        <translation>Hierher führt kein Weg</translation>
    </message>
    <message>
        <source>Set the route of %1</source>
        <translation>Route von %1 festlegen</translation>
    </message>
</context>
<context>
    <name>twinlane::RowView</name>
    <message>
        <source>More for %1</source>
        <translation>Mehr zu %1</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add an optional value or part</source>
        <translation>Optionalen Wert oder Teil hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::RunShelf</name>
    <message>
        <source>Baseline</source>
        <translation>Basislauf</translation>
    </message>
</context>
<context>
    <name>twinlane::SampleView</name>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ohne)</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>Nothing in the selection is left to chance.</source>
        <translation>In der Auswahl ist nichts dem Zufall überlassen.</translation>
    </message>
</context>
<context>
    <name>twinlane::ScheduleTables</name>
    <message>
        <source>Stands</source>
        <translation>Steht</translation>
    </message>
    <message>
        <source>Keeps its speed</source>
        <translation>Fährt konstant</translation>
    </message>
    <message>
        <source>Speeds up, %1 m/s²</source>
        <translation>Beschl., %1 m/s²</translation>
    </message>
    <message>
        <source>Brakes, %1 m/s²</source>
        <translation>Bremst, %1 m/s²</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Stützstellen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>It then</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Belegungen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>KEYFRAMES</source>
        <translation>STÜTZSTELLEN</translation>
    </message>
    <message>
        <source>LOCKS</source>
        <translation>BELEGUNGEN</translation>
    </message>
    <message>
        <source>Primary: its own way. Secondary: the ways that cross it.</source>
        <translation>Primär: der eigene Weg. Sekundär: die Wege, die ihn kreuzen.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (vorläufig)</translation>
    </message>
    <message>
        <source>%1, %2 m along it</source>
        <translation>%1, bei %2 m</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Primär</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Sekundär</translation>
    </message>
    <message>
        <source>from %1 s</source>
        <translation>ab %1 s</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 m along it</source>
        <translation>%1, von %2 bis %3 m</translation>
    </message>
</context>
<context>
    <name>twinlane::SelectTool</name>
    <message>
        <source>Drag the handle · Ctrl suspends snapping · Esc to cancel</source>
        <translation>Griff ziehen · Strg: ohne Einrasten · Esc bricht ab</translation>
    </message>
    <message>
        <source>Release to move its start · Ctrl to place off-centre · Esc to cancel</source>
        <translation>Loslassen verschiebt den Start · Strg: außermittig · Esc bricht ab</translation>
    </message>
    <message>
        <source>Its start is edited in the inspector · F to frame · 3 to follow</source>
        <translation>Der Start wird im Inspektor bearbeitet · F zeigt · 3 folgt</translation>
    </message>
    <message>
        <source>Drag to move along and across lanes · Delete to remove · F to frame · 3 to follow</source>
        <translation>Ziehen verschiebt längs und quer der Fahrstreifen · Entf löscht · F zeigt · 3 folgt</translation>
    </message>
    <message>
        <source>F to frame and travel with it · 3 to follow · Space to play</source>
        <translation>F zeigt und begleitet · 3 folgt · Leertaste spielt ab</translation>
    </message>
    <message>
        <source>Click an agent, lane or signal · Click a lane again for its road or junction · Right-drag to orbit · Space to play</source>
        <translation>Agent, Fahrstreifen oder Signal anklicken · Erneuter Klick: Straße oder Knotenpunkt · Rechts ziehen: drehen · Leertaste spielt ab</translation>
    </message>
    <message>
        <source>Click to select · Right-drag to orbit · Middle-drag to pan · Wheel to zoom · Space to play</source>
        <translation>Klick wählt aus · Rechts ziehen: drehen · Mitte ziehen: verschieben · Mausrad zoomt · Leertaste spielt ab</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>twinlane::Session</name>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Apply the command line</source>
        <translation>Kommandozeile anwenden</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>twinlane::SignalFlow</name>
    <message>
        <source>Connect %1 to %2</source>
        <translation>%1 mit %2 verbinden</translation>
    </message>
    <message>
        <source>An input takes one connection, so that from %1 is gone.</source>
        <translation>Ein Eingang nimmt nur eine Verbindung auf, daher entfällt die von %1.</translation>
    </message>
    <message>
        <source>Add a Component</source>
        <translation>Komponente hinzufügen</translation>
    </message>
    <message>
        <source>%1 · Drag from an output to an input to connect them. Right-click to add a component.</source>
        <translation>%1 · Zum Verbinden von einem Ausgang zu einem Eingang ziehen. Rechtsklick fügt eine Komponente hinzu.</translation>
    </message>
    <message>
        <source>Select an entity and give it a profile in the inspector, to see its components here.</source>
        <translation>Wählen Sie eine Entität und geben Sie ihr im Inspektor ein Profil, um hier ihre Komponenten zu sehen.</translation>
    </message>
    <message>
        <source>No profile drives %1, so it has no components.</source>
        <translation>%1 wird von keinem Profil gesteuert und hat daher keine Komponenten.</translation>
    </message>
    <message>
        <source>%1 (%2) at %3</source>
        <translation>%1 (%2) bei %3</translation>
    </message>
    <message>
        <source>%1 (%2) is not driven by its components at %3</source>
        <translation>%1 (%2) wird bei %3 nicht von den eigenen Komponenten gesteuert</translation>
    </message>
</context>
<context>
    <name>twinlane::SiteLayerLoader</name>
    <message>
        <source>The cloud has %1 points</source>
        <translation>Die Wolke hat %1 Punkte</translation>
    </message>
</context>
<context>
    <name>twinlane::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The unfinished text in the source pane gave way to this edit.</source>
        <translation>Der unfertige Text im Quelltextbereich ist dieser Änderung gewichen.</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, Ausschnitt</translation>
    </message>
    <message>
        <source>The file is too long to show. Select a part of it.</source>
        <translation>Die Datei ist zu lang für die Anzeige. Wählen Sie einen Teil davon.</translation>
    </message>
    <message>
        <source>Edit the source</source>
        <translation>Quelltext bearbeiten</translation>
    </message>
    <message>
        <source>Not applied. Line %1: %2.</source>
        <translation>Nicht übernommen. Zeile %1: %2.</translation>
    </message>
</context>
<context>
    <name>twinlane::SpeedPlot</name>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation>Realer Roboter</translation>
    </message>
    <message>
        <source>Twin before</source>
        <translation>Zwilling vorher</translation>
    </message>
    <message>
        <source>Twin after</source>
        <translation>Zwilling nachher</translation>
    </message>
    <message>
        <source>%1 m/s</source>
        <translation>%1 m/s</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>twinlane::SplitTool</name>
    <message>
        <source>Click a road to split it there · Esc to leave</source>
        <translation>Straße anklicken, um sie dort zu teilen · Esc beendet</translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation>Straße teilen</translation>
    </message>
</context>
<context>
    <name>twinlane::StartPage</name>
    <message>
        <source>New scenario or map…</source>
        <translation>Neues Szenario, neue Karte…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>ZULETZT</translation>
    </message>
    <message>
        <source>Open a scenario, change it, play it and scrub it. You can drop a file on this window.</source>
        <translation>Szenario öffnen, ändern, abspielen und durchspulen. Sie können eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>BEISPIELE</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>Geöffnete Dateien erscheinen hier.</translation>
    </message>
    <message>
        <source>Ten-minute tutorial</source>
        <translation>Tutorial in zehn Minuten</translation>
    </message>
</context>
<context>
    <name>twinlane::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Wird geöffnet…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The map is too large to draw in full. All of it is simulated.</source>
        <translation>Die Karte ist zu groß, um ganz gezeichnet zu werden. Simuliert wird alles.</translation>
    </message>
    <message>
        <source>Agents: %1</source>
        <translation>Agenten: %1</translation>
    </message>
    <message>
        <source>Road %1  lane %2  s %3 m    %4</source>
        <translation>Straße %1  Streifen %2  s %3 m    %4</translation>
    </message>
</context>
<context>
    <name>twinlane::StudyDock</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>A study runs the scenario many times: over seeds, over swept or drawn values, and in arms that are compared. Define it in the inspector, and run it here. A click on any result opens that run.</source>
        <translation>Eine Studie simuliert das Szenario viele Male: über Seeds, über durchlaufene oder gezogene Werte und in Varianten, die verglichen werden. Definieren Sie sie im Inspektor und starten Sie sie hier. Ein Klick auf ein Ergebnis öffnet dessen Lauf.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Das war nicht möglich.</translation>
    </message>
    <message>
        <source>&amp;Show the Study</source>
        <translation>Studie &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Define</source>
        <translation>&amp;Definieren</translation>
    </message>
    <message>
        <source>Show the study in the inspector</source>
        <translation>Die Studie im Inspektor zeigen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Run the study on all cores, or resume it (F5)</source>
        <translation>Die Studie auf allen Kernen starten oder fortsetzen (F5)</translation>
    </message>
    <message>
        <source>On S&amp;lurm…</source>
        <translation>Auf S&amp;lurm…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Find the &amp;Boundary</source>
        <translation>&amp;Grenze suchen</translation>
    </message>
    <message>
        <source>Narrow down where pass turns into fail, along the parameter that is plotted across</source>
        <translation>Entlang des Parameters der x-Achse eingrenzen, wo „bestanden“ in „verfehlt“ umschlägt</translation>
    </message>
    <message>
        <source>&amp;Take Its Values</source>
        <translation>&amp;Werte übernehmen</translation>
    </message>
    <message>
        <source>Write the values and the seed of the run on show into the project</source>
        <translation>Werte und Seed des gezeigten Laufs ins Projekt schreiben</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>Zurüc&amp;k</translation>
    </message>
    <message>
        <source>Show the project&apos;s own run again</source>
        <translation>Wieder den eigenen Lauf des Projekts zeigen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Export…</translation>
    </message>
    <message>
        <source>As an HTML report, CSV or JUnit XML</source>
        <translation>Als HTML-Bericht, CSV oder JUnit-XML</translation>
    </message>
    <message>
        <source>Export as an &amp;OpenSCENARIO Distribution…</source>
        <translation>Als &amp;OpenSCENARIO-Verteilung exportieren…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>State of the study</source>
        <translation>Zustand der Studie</translation>
    </message>
    <message>
        <source>Add a study</source>
        <translation>Studie hinzufügen</translation>
    </message>
    <message>
        <source>The window holds up to a million runs. The command line takes more.</source>
        <translation>Das Fenster fasst bis zu eine Million Läufe. Die Kommandozeile schafft mehr.</translation>
    </message>
    <message>
        <source>%1 of %2 runs · about %3 left</source>
        <translation>%1 von %2 Läufen · noch etwa %3</translation>
    </message>
    <message>
        <source>%1 of %2 runs%3</source>
        <translation>%1 von %2 Läufen%3</translation>
    </message>
    <message>
        <source>This project has no study yet. Define one.</source>
        <translation>Dieses Projekt hat noch keine Studie. Definieren Sie eine.</translation>
    </message>
    <message>
        <source>Runs: %1. The results below are of an earlier version.</source>
        <translation>Läufe: %1. Die Ergebnisse unten stammen von einem früheren Stand.</translation>
    </message>
    <message>
        <source>Runs: %1, of which %2 are done. Run resumes.</source>
        <translation>Läufe: %1, davon %2 fertig. „Starten“ setzt fort.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>On the timeline: run %1</source>
        <translation>Auf der Zeitleiste: Lauf %1</translation>
    </message>
    <message>
        <source>On the timeline: a probe</source>
        <translation>Auf der Zeitleiste: ein Probelauf</translation>
    </message>
    <message>
        <source>Preparing the study…</source>
        <translation>Die Studie wird vorbereitet…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>twinlane::StudyPlot</name>
    <message>
        <source>Plot of the study</source>
        <translation>Diagramm der Studie</translation>
    </message>
    <message>
        <source>Each click opens the next of them.</source>
        <translation>Jeder Klick öffnet den nächsten davon.</translation>
    </message>
    <message>
        <source>◆ boundary</source>
        <translation>◆ Grenze</translation>
    </message>
    <message>
        <source>No run has a value to plot here. Choose another quantity above.</source>
        <translation>Kein Lauf hat einen Wert für dieses Diagramm. Wählen Sie oben eine andere Größe.</translation>
    </message>
</context>
<context>
    <name>twinlane::StudyTable</name>
    <message>
        <source>probe</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyModel</name>
    <message>
        <source>Analysing the survey…</source>
        <translation>Die Vermessung wird ausgewertet…</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyPanel</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Survey tables</source>
        <translation>Vermessungstabellen</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ Zeile</translation>
    </message>
    <message>
        <source>Lengths in metres</source>
        <translation>Längen in Metern</translation>
    </message>
    <message>
        <source>Exaggeration</source>
        <translation>Überhöhung</translation>
    </message>
    <message>
        <source>Arrows and ellipses ×%1</source>
        <translation>Pfeile und Ellipsen ×%1</translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation>Punkte %1</translation>
    </message>
    <message>
        <source>Marks %1</source>
        <translation>Marken %1</translation>
    </message>
    <message>
        <source>Distances %1</source>
        <translation>Strecken %1</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveySelectTool</name>
    <message>
        <source>Release to leave the mark here · Ctrl stops snapping · Esc to cancel</source>
        <translation>Loslassen setzt die Marke hier ab · Strg: ohne Einrasten · Esc bricht ab</translation>
    </message>
    <message>
        <source>Click a point, mark or distance · Drag a mark to move it · Ctrl+V pastes rows from a spreadsheet</source>
        <translation>Punkt, Marke oder Strecke anklicken · Ziehen verschiebt eine Marke · Strg+V fügt Zeilen aus einer Tabelle ein</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTable</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>The last change is still being analysed. Enter the value again.</source>
        <translation>Die letzte Änderung wird noch ausgewertet. Geben Sie den Wert erneut ein.</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTool</name>
    <message>
        <source>Mark %1</source>
        <translation>%1 markieren</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation>Strecke hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::SystemPicker</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>A name, a country, an EPSG code or a PROJ string</source>
        <translation>Name, Land, EPSG-Code oder PROJ-String</translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation>Koordinatensysteme</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Area of use</source>
        <translation>Geltungsbereich</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>The map&apos;s own system, with its offset</source>
        <translation>Das eigene System der Karte, mit ihrem Versatz</translation>
    </message>
    <message>
        <source>Not a known coordinate system</source>
        <translation>Kein bekanntes Koordinatensystem</translation>
    </message>
</context>
<context>
    <name>twinlane::TapeTool</name>
    <message>
        <source>Click the landmark that was taped from %1 · Esc to start from another</source>
        <translation>Landmarke anklicken, die von %1 aus gemessen wurde · Esc: anderen Ausgangspunkt wählen</translation>
    </message>
    <message>
        <source>Click the point that the tape was held at · Esc to leave</source>
        <translation>Punkt anklicken, an dem das Messband angelegt wurde · Esc beendet</translation>
    </message>
    <message>
        <source>New landmark</source>
        <translation>Neue Landmarke</translation>
    </message>
    <message>
        <source>%1, %2 m in the map</source>
        <translation>%1, %2 m in der Karte</translation>
    </message>
    <message>
        <source>Add a Distance</source>
        <translation>Strecke hinzufügen</translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation>Strecke hinzufügen</translation>
    </message>
    <message>
        <source>Taped from %1 to %2, in metres</source>
        <translation>Gemessen von %1 nach %2, in Metern</translation>
    </message>
</context>
<context>
    <name>twinlane::TimeSpaceDiagram</name>
    <message>
        <source>Time-space diagram</source>
        <translation>Zeit-Weg-Diagramm</translation>
    </message>
    <message>
        <source>Each line is an agent, flat when it stands. Metres count from where traffic enters the lane.</source>
        <translation>Jede Linie ist ein Agent und verläuft waagerecht, wenn er steht. Die Meter zählen ab der Einfahrt in den Fahrstreifen.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stillstand</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Am Limit</translation>
    </message>
</context>
<context>
    <name>twinlane::TimeTools</name>
    <message>
        <source>Set a &amp;Speed from the Playhead On…</source>
        <translation>&amp;Geschwindigkeit ab Abspielposition…</translation>
    </message>
    <message>
        <source>&amp;Remove from the Playhead On</source>
        <translation>Ab Abspielposition &amp;entfernen</translation>
    </message>
    <message>
        <source>Take the &amp;Wheel</source>
        <translation>&amp;Steuer übernehmen</translation>
    </message>
    <message>
        <source>Only a vehicle has a wheel to take.</source>
        <translation>Nur ein Fahrzeug hat ein Steuer zum Übernehmen.</translation>
    </message>
    <message>
        <source>&amp;Hold a Phase from the Playhead On…</source>
        <translation>&amp;Phase ab Abspielposition halten…</translation>
    </message>
    <message>
        <source>%1 from the Playhead On</source>
        <translation>%1 ab Abspielposition</translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation>Diesen Lauf &amp;behalten…</translation>
    </message>
    <message>
        <source>There is no run to keep yet.</source>
        <translation>Es gibt noch keinen Lauf zum Behalten.</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Diesen Lauf behalten</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Choose a run to compare with first.</source>
        <translation>Wählen Sie zuerst einen Lauf zum Vergleichen.</translation>
    </message>
    <message>
        <source>Rename the Other Run…</source>
        <translation>Anderen Lauf umbenennen…</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>Forget the Other Run</source>
        <translation>Anderen Lauf verwerfen</translation>
    </message>
    <message>
        <source>Compare with a Recording…</source>
        <translation>Mit Aufzeichnung vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation>Geis&amp;ter</translation>
    </message>
    <message>
        <source>Show where the agents are in the other run</source>
        <translation>Zeigen, wo die Agenten im anderen Lauf sind</translation>
    </message>
    <message>
        <source>Go to the Worst &amp;Near Miss</source>
        <translation>Zum knappsten Bei&amp;naheunfall</translation>
    </message>
    <message>
        <source>Add a &amp;Bookmark…</source>
        <translation>&amp;Lesezeichen setzen…</translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation>Schleife ab hier</translation>
    </message>
    <message>
        <source>Loop up to Here</source>
        <translation>Schleife bis hier</translation>
    </message>
    <message>
        <source>Clear the Loop</source>
        <translation>Schleife aufheben</translation>
    </message>
    <message>
        <source>E&amp;xtract as a Scenario…</source>
        <translation>Als Szenario e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Save a Recor&amp;ding…</source>
        <translation>&amp;Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>Bi&amp;ld exportieren…</translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation>&amp;Video exportieren…</translation>
    </message>
    <message>
        <source>The run has been searched only up to %1 so far.</source>
        <translation>Der Lauf wurde bisher nur bis %1 durchsucht.</translation>
    </message>
    <message>
        <source>This run has no near miss.</source>
        <translation>Dieser Lauf hat keinen Beinaheunfall.</translation>
    </message>
    <message>
        <source>An edit makes it an unsaved project, which is simulated afresh.</source>
        <translation>Eine Änderung macht daraus ein ungespeichertes Projekt, das neu simuliert wird.</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Aufzeichnung: %1</translation>
    </message>
    <message>
        <source>This run has no near miss. This is its first collision.</source>
        <translation>Dieser Lauf hat keinen Beinaheunfall. Dies ist seine erste Kollision.</translation>
    </message>
    <message>
        <source>Compare with No Interventions</source>
        <translation>Mit dem Lauf ohne Eingriffe vergleichen</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislauf</translation>
    </message>
</context>
<context>
    <name>twinlane::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Dauert %1</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Beginnt bei %1</translation>
    </message>
    <message>
        <source>Select an agent, a lane or a signal, and it gets a track here.</source>
        <translation>Wählen Sie einen Agenten, einen Fahrstreifen oder ein Signal, und hier erscheint eine Spur dafür.</translation>
    </message>
    <message>
        <source>Drop a vehicle or a pedestrian on a lane, and it gets a track here.</source>
        <translation>Setzen Sie ein Fahrzeug oder einen Fußgänger auf einen Fahrstreifen, und hier erscheint eine Spur dafür.</translation>
    </message>
    <message>
        <source>The cause of %1, at %2
%3
Click to go there.</source>
        <translation>Die Ursache von %1, bei %2
%3
Ein Klick führt dorthin.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
</context>
<context>
    <name>twinlane::TimelineEditor</name>
    <message>
        <source>Add an A&amp;ction…</source>
        <translation>Ak&amp;tion hinzufügen…</translation>
    </message>
    <message>
        <source>Right-click to add an action</source>
        <translation>Rechtsklick fügt eine Aktion hinzu</translation>
    </message>
    <message>
        <source>Right-click to add weather, signals, traffic and more</source>
        <translation>Rechtsklick fügt Wetter, Signale, Verkehr und mehr hinzu</translation>
    </message>
    <message>
        <source>Change a start</source>
        <translation>Beginn ändern</translation>
    </message>
    <message>
        <source>Change a duration</source>
        <translation>Dauer ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::ToolBox</name>
    <message>
        <source>Delete from the traffic</source>
        <translation>Aus dem Verkehr löschen</translation>
    </message>
    <message>
        <source>Delete from the survey</source>
        <translation>Aus der Vermessung löschen</translation>
    </message>
    <message>
        <source>Distances that were deleted: %1. Ctrl+Z brings all back.</source>
        <translation>Gelöschte Strecken: %1. Strg+Z holt alles zurück.</translation>
    </message>
</context>
<context>
    <name>twinlane::TracingImage</name>
    <message>
        <source>%1 is missing, too large, or not an image.</source>
        <translation>%1 fehlt, ist zu groß oder kein Bild.</translation>
    </message>
    <message>
        <source>Move the image</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>Bild hinzufügen</translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryPanel</name>
    <message>
        <source>With times</source>
        <translation>Mit Zeiten</translation>
    </message>
    <message>
        <source>Each point has a time, which you can drag afterwards</source>
        <translation>Jeder Punkt hat eine Zeit, die Sie danach ziehen können</translation>
    </message>
    <message>
        <source>Shape only</source>
        <translation>Nur Form</translation>
    </message>
    <message>
        <source>The entity keeps its speed, or takes it from other actions</source>
        <translation>Die Entität behält ihre Geschwindigkeit oder erhält sie von anderen Aktionen</translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryTool</name>
    <message>
        <source>Click the entity that is to follow a trajectory · Esc to leave</source>
        <translation>Entität anklicken, die einer Trajektorie folgen soll · Esc beendet</translation>
    </message>
    <message>
        <source>%1, from %2: click point by point, or drag to draw · Esc to leave</source>
        <translation>%1, ab %2: Punkt für Punkt klicken oder ziehend zeichnen · Esc beendet</translation>
    </message>
    <message>
        <source>Click or drag on · Enter or double-click to finish · Backspace takes a point back · Esc to cancel</source>
        <translation>Weiter klicken oder ziehen · Enter oder Doppelklick schließt ab · Rücktaste nimmt einen Punkt zurück · Esc bricht ab</translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation>%1 m · %2</translation>
    </message>
    <message>
        <source>Draw a trajectory for %1</source>
        <translation>Trajektorie für %1 zeichnen</translation>
    </message>
</context>
<context>
    <name>twinlane::TrialViewer</name>
    <message>
        <source>This run could not be made: %1</source>
        <translation>Dieser Lauf ließ sich nicht erstellen: %1</translation>
    </message>
    <message>
        <source>Take over a run&apos;s values</source>
        <translation>Werte eines Laufs übernehmen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>twinlane::TriggerEditor</name>
    <message>
        <source>Show All Its Fields</source>
        <translation>Alle Felder zeigen</translation>
    </message>
    <message>
        <source>Remove the Condition</source>
        <translation>Bedingung entfernen</translation>
    </message>
    <message>
        <source>STARTS</source>
        <translation>STARTET</translation>
    </message>
    <message>
        <source>THE RUN ENDS</source>
        <translation>DER LAUF ENDET</translation>
    </message>
    <message>
        <source>STOPS</source>
        <translation>STOPPT</translation>
    </message>
    <message>
        <source>at the time limit</source>
        <translation>am Zeitlimit</translation>
    </message>
    <message>
        <source>when all in it is done</source>
        <translation>wenn alles darin fertig ist</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>with the run</source>
        <translation>mit dem Lauf</translation>
    </message>
    <message>
        <source>with its act</source>
        <translation>mit seinem Akt</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>by many conditions</source>
        <translation>durch viele Bedingungen</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>+ or</source>
        <translation>+ oder</translation>
    </message>
    <message>
        <source>+ when</source>
        <translation>+ wenn</translation>
    </message>
    <message>
        <source>Add an alternative</source>
        <translation>Alternative hinzufügen</translation>
    </message>
    <message>
        <source>when</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>oder wenn</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Kind of condition</source>
        <translation>Art der Bedingung</translation>
    </message>
    <message>
        <source>+ and</source>
        <translation>+ und</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Never fires in this run</source>
        <translation>Löst in diesem Lauf nie aus</translation>
    </message>
    <message>
        <source>Fires at %1</source>
        <translation>Löst bei %1 aus</translation>
    </message>
    <message>
        <source>Fires %1 times, first at %2</source>
        <translation>Löst %1-mal aus, zuerst bei %2</translation>
    </message>
</context>
<context>
    <name>twinlane::TurnTool</name>
    <message>
        <source>Click a lane that leaves the junction to allow or forbid the turn into it · Esc to choose another</source>
        <translation>Ausfahrenden Fahrstreifen anklicken, um das Abbiegen dorthin zu erlauben oder zu verbieten · Esc: anderen wählen</translation>
    </message>
    <message>
        <source>Click a lane that enters a junction to see its turns · Esc to leave</source>
        <translation>Fahrstreifen anklicken, der in einen Knotenpunkt mündet, um seine Abbiegebeziehungen zu sehen · Esc beendet</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Verbieten</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Change a turn</source>
        <translation>Abbiegebeziehung ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinControls</name>
    <message>
        <source>Stand</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Fahren</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>State of the twin</source>
        <translation>Zustand des Zwillings</translation>
    </message>
    <message>
        <source>CHECKLIST</source>
        <translation>CHECKLISTE</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>A script stands, drives and stands again. Clients are controllers and ROS bridges.</source>
        <translation>Ein Skript steht, fährt und steht wieder. Clients sind Regler und ROS-Bridges.</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>BEFEHLE</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>The twin&apos;s lidar</source>
        <translation>Lidar des Zwillings</translation>
    </message>
    <message>
        <source>Bridge to the robot</source>
        <translation>Bridge zum Roboter</translation>
    </message>
    <message>
        <source>The robot&apos;s odometry</source>
        <translation>Roboter-Odometrie</translation>
    </message>
    <message>
        <source>Command source</source>
        <translation>Befehlsquelle</translation>
    </message>
    <message>
        <source>It has answered</source>
        <translation>Hat geantwortet</translation>
    </message>
    <message>
        <source>It has not answered</source>
        <translation>Hat nicht geantwortet</translation>
    </message>
    <message>
        <source>Nothing is sent to the robot until all have answered and you arm the link.</source>
        <translation>An den Roboter geht nichts, bis alle geantwortet haben und Sie die Verbindung freigeben.</translation>
    </message>
    <message>
        <source>Armed. The emergency stop holds both twins.</source>
        <translation>Freigegeben. Der Not-Halt hält beide Zwillinge an.</translation>
    </message>
    <message>
        <source>Armed for %1. Commands go to both twins.</source>
        <translation>Seit %1 freigegeben. Befehle gehen an beide Zwillinge.</translation>
    </message>
    <message>
        <source>Stopped, since the command source fell silent.</source>
        <translation>Gestoppt, da die Befehlsquelle verstummt ist.</translation>
    </message>
    <message>
        <source>Stopped, since the link fell silent.</source>
        <translation>Gestoppt, da die Verbindung verstummt ist.</translation>
    </message>
    <message>
        <source>The script is done.</source>
        <translation>Das Skript ist fertig.</translation>
    </message>
    <message>
        <source>All have answered. The link can be armed.</source>
        <translation>Alle haben geantwortet. Die Freigabe ist möglich.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>Warten auf: %1</translation>
    </message>
    <message>
        <source>Stopped, since the twin ran into something.</source>
        <translation>Gestoppt, da der Zwilling gegen etwas gefahren ist.</translation>
    </message>
    <message>
        <source>Stopped, since the simulation fell behind real time.</source>
        <translation>Gestoppt, da die Simulation hinter die Echtzeit zurückgefallen ist.</translation>
    </message>
    <message>
        <source>Armed for %1. Both twins follow the script, which stands first.</source>
        <translation>Seit %1 freigegeben. Beide Zwillinge folgen dem Skript, das mit Stehen beginnt.</translation>
    </message>
    <message>
        <source>Stopped by hand. Arm again, or press End to close the run.</source>
        <translation>Von Hand gestoppt. Erneut freigeben, oder den Lauf mit Beenden schließen.</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinFigures</name>
    <message>
        <source>Delays</source>
        <translation>Latenzen</translation>
    </message>
    <message>
        <source>Delay, in ms</source>
        <translation>Latenz in ms</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>99%</source>
        <translation>99 %</translation>
    </message>
    <message>
        <source>Over the ten minutes up to the playhead</source>
        <translation>Über die zehn Minuten bis zur Abspielposition</translation>
    </message>
    <message>
        <source>Source to Twinlane</source>
        <translation>Quelle bis Twinlane</translation>
    </message>
    <message>
        <source>Within Twinlane</source>
        <translation>In Twinlane</translation>
    </message>
    <message>
        <source>Link to the robot</source>
        <translation>Weg zum Roboter</translation>
    </message>
    <message>
        <source>The robot&apos;s reaction</source>
        <translation>Roboterreaktion</translation>
    </message>
    <message>
        <source>Odometry back</source>
        <translation>Odometrie zurück</translation>
    </message>
    <message>
        <source>Gap to the real robot</source>
        <translation>Abstand zum realen Roboter</translation>
    </message>
    <message>
        <source>Measurements: %1</source>
        <translation>Messungen: %1</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschw.</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>%1 real</source>
        <comment>the real robot&apos;s speed</comment>
        <translation>%1 real</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinWorkspace</name>
    <message>
        <source>Points that will lie off the roads, where their heights are not checked: %1 (%2)</source>
        <translation>Punkte, die dann abseits der Straßen liegen, wo ihre Höhen nicht geprüft werden: %1 (%2)</translation>
    </message>
    <message>
        <source>The largest error of a distance will grow from %1 to %2, so the tape does not bear the fit out</source>
        <translation>Der größte Streckenfehler wächst von %1 auf %2, das Messband bestätigt die Einpassung also nicht</translation>
    </message>
    <message>
        <source>&amp;Import Survey Data…</source>
        <translation>Vermessungsdaten &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Paste Survey Data…</source>
        <translation>Vermessungsdaten &amp;einfügen…</translation>
    </message>
    <message>
        <source>Copy Survey Rows</source>
        <translation>Vermessungszeilen kopieren</translation>
    </message>
    <message>
        <source>Add an &amp;Orthophoto…</source>
        <translation>&amp;Orthofoto hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Point &amp;Cloud…</source>
        <translation>&amp;Punktwolke hinzufügen…</translation>
    </message>
    <message>
        <source>Choose the Coordinate System…</source>
        <translation>Koordinatensystem wählen…</translation>
    </message>
    <message>
        <source>&amp;Tolerances</source>
        <translation>&amp;Toleranzen</translation>
    </message>
    <message>
        <source>Add a survey</source>
        <translation>Vermessung hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Apply the Fit</source>
        <translation>Ei&amp;npassen</translation>
    </message>
    <message>
        <source>&amp;Georeference from the Points</source>
        <translation>Aus Punkten &amp;georeferenzieren</translation>
    </message>
    <message>
        <source>&amp;Export the Report…</source>
        <translation>&amp;Bericht exportieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marke</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Messband</translation>
    </message>
    <message>
        <source>Apply the fit to %1, although other data gets worse?</source>
        <translation>Die Einpassung auf %1 anwenden, obwohl andere Daten schlechter werden?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>Einpassung anwenden</translation>
    </message>
    <message>
        <source>Corrected the georeference in %1, which saving will write. Its roads keep their coordinates.</source>
        <translation>Georeferenz in %1 korrigiert; sie wird beim Speichern geschrieben. Die Straßen behalten ihre Koordinaten.</translation>
    </message>
    <message>
        <source>Replace the map&apos;s georeference?</source>
        <translation>Die Georeferenz der Karte ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Georeference the map</source>
        <translation>Karte georeferenzieren</translation>
    </message>
    <message>
        <source>The points now lie over the middle of the map</source>
        <translation>Die Punkte liegen jetzt über der Kartenmitte</translation>
    </message>
    <message>
        <source>That is only a start. Select a point, click with the Mark tool where the map shows it, do so for three or more, and apply the fit.</source>
        <translation>Das ist nur ein Anfang. Wählen Sie einen Punkt, klicken Sie mit dem Werkzeug „Marke“ dorthin, wo die Karte ihn zeigt, tun Sie das für mindestens drei und wenden Sie die Einpassung an.</translation>
    </message>
    <message>
        <source>The map is georeferenced so that the marks fall on their points</source>
        <translation>Die Karte ist so georeferenziert, dass die Marken auf ihre Punkte fallen</translation>
    </message>
    <message>
        <source>The map is in the points&apos; own system, and now says so</source>
        <translation>Die Karte liegt im System der Punkte und gibt das jetzt auch an</translation>
    </message>
    <message>
        <source>First select a file&apos;s points, the orthophoto or the cloud in the outline.</source>
        <translation>Wählen Sie zuerst in der Struktur die Punkte einer Datei, das Orthofoto oder die Punktwolke.</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinatensystem</translation>
    </message>
    <message>
        <source>Change the coordinate system</source>
        <translation>Koordinatensystem ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::TypedSlot</name>
    <message>
        <source>%1, which follows %2</source>
        <translation>%1, folgt %2</translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation>Geben Sie eine Zahl mit oder ohne Einheit (%1) oder einen $Parameter ein.</translation>
    </message>
    <message>
        <source>Change a trigger</source>
        <translation>Trigger ändern</translation>
    </message>
</context>
<context>
    <name>twinlane::VehiclePreview</name>
    <message>
        <source>Vehicle preview</source>
        <translation>Fahrzeugvorschau</translation>
    </message>
    <message>
        <source>Drag a sensor to move it, its round handle to aim it, and a square one to open it. The wheel zooms.</source>
        <translation>Ziehen verschiebt einen Sensor, sein runder Griff richtet ihn aus, ein eckiger ändert die Öffnung. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>blind
%1°</source>
        <translation>blind
%1°</translation>
    </message>
    <message>
        <source>No sensors. Add one to the vehicle&apos;s profile.</source>
        <translation>Keine Sensoren. Fügen Sie dem Fahrzeugprofil einen hinzu.</translation>
    </message>
    <message>
        <source>At %1 m, %2° of 360° are covered</source>
        <translation>In %1 m sind %2° von 360° abgedeckt</translation>
    </message>
    <message>
        <source>%1
%2° wide, %3 m</source>
        <translation>%1
%2° breit, %3 m</translation>
    </message>
    <message>
        <source>Move a sensor</source>
        <translation>Sensor verschieben</translation>
    </message>
    <message>
        <source>Aim a sensor</source>
        <translation>Sensor ausrichten</translation>
    </message>
    <message>
        <source>Set the opening angle</source>
        <translation>Öffnungswinkel festlegen</translation>
    </message>
</context>
<context>
    <name>twinlane::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Import or paste surveyed points, landmarks and taped distances. To check positions, select a point and click with the Mark tool where the map shows it.</source>
        <translation>Importieren Sie vermessene Punkte, Landmarken und gemessene Strecken oder fügen Sie sie ein. Zur Lageprüfung wählen Sie einen Punkt und klicken mit dem Werkzeug „Marke“ dorthin, wo die Karte ihn zeigt.</translation>
    </message>
    <message>
        <source>Rigid fit of %1 of %2 points</source>
        <translation>Starre Einpassung mit %1 von %2 Punkten</translation>
    </message>
    <message>
        <source>Similarity fit of %1 of %2 points</source>
        <translation>Helmert-Einpassung mit %1 von %2 Punkten</translation>
    </message>
    <message>
        <source>RMS %1 before, %2 after, %3 leave-one-out</source>
        <translation>RMS %1 vorher, %2 nachher, %3 kreuzvalidiert</translation>
    </message>
    <message>
        <source>Maximum %1 before, %2 after, %3 leave-one-out</source>
        <translation>Maximum %1 vorher, %2 nachher, %3 kreuzvalidiert</translation>
    </message>
</context>
<context>
    <name>twinlane::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Szenenansicht</translation>
    </message>
    <message>
        <source>%1 starts here</source>
        <translation>%1 startet hier</translation>
    </message>
</context>
<context>
    <name>twinlane::ViewportPanel</name>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Verkehrsstrom</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Abbrechen oder abwählen</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>&amp;Auswahl zeigen</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>A&amp;lles zeigen</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Add an Action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation>Hier hinzufügen</translation>
    </message>
    <message>
        <source>Add from the Playhead On</source>
        <translation>Ab Abspielposition hinzufügen</translation>
    </message>
    <message>
        <source>Look from a Driver&apos;s Seat Here</source>
        <translation>Von hier aus dem Fahrersitz schauen</translation>
    </message>
    <message>
        <source>Made-up data</source>
        <translation>Erfundene Daten</translation>
    </message>
</context>
<context>
    <name>twinlane::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>WHY, AT %1</source>
        <translation>WARUM, BEI %1</translation>
    </message>
    <message>
        <source>%1 km/h, %2 m/s² · %3</source>
        <translation>%1 km/h, %2 m/s² · %3</translation>
    </message>
    <message>
        <source>Road %1, lane %2, s %3 m</source>
        <translation>Straße %1, Fahrstreifen %2, s %3 m</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Abseits der Straße</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Läuft: %1</translation>
    </message>
    <message>
        <source>Not in the scene</source>
        <translation>Nicht in der Szene</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Geschw. setzen</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Take the wheel</source>
        <translation>Steuer übernehmen</translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation>Als Szenario extrahieren</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>AT %1</source>
        <translation>BEI %1</translation>
    </message>
    <message>
        <source>NEAR MISS AT %1</source>
        <translation>BEINAHEUNFALL BEI %1</translation>
    </message>
    <message>
        <source>COLLISION AT %1</source>
        <translation>KOLLISION BEI %1</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>An %1:</translation>
    </message>
    <message>
        <source>At the playhead, %1:</source>
        <translation>An der Abspielposition, %1:</translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation>Erklärung zeigen</translation>
    </message>
    <message>
        <source>Fold the explanation away</source>
        <translation>Erklärung einklappen</translation>
    </message>
</context>
<context>
    <name>usage.crs</name>
    <message>
        <source>the file does not state its coordinate system; give it with --crs</source>
        <translation>die Datei nennt ihr Koordinatensystem nicht; geben Sie es mit --crs an</translation>
    </message>
</context>
<context>
    <name>usage.crs-guess</name>
    <message>
        <source>with --crs %1 it would lie on the map</source>
        <translation>mit --crs %1 läge sie auf der Karte</translation>
    </message>
</context>
<context>
    <name>usage.no-survey</name>
    <message>
        <source>it holds no survey; name one with --survey</source>
        <translation>sie enthält keine Vermessung; nennen Sie eine mit --survey</translation>
    </message>
</context>
<context>
    <name>usage.parameter</name>
    <message>
        <source>--param wants NAME=VALUE, not &apos;%1&apos;</source>
        <translation>--param erwartet NAME=VALUE, nicht „%1“</translation>
    </message>
</context>
<context>
    <name>usage.same-file</name>
    <message>
        <source>&apos;%1&apos; cannot hold both the recording and another output</source>
        <translation>„%1“ kann nicht zugleich die Aufzeichnung und eine andere Ausgabe aufnehmen</translation>
    </message>
</context>
<context>
    <name>usage.select</name>
    <message>
        <source>no entity, story element or road is named &apos;%1&apos;, nor any ambient agent at that time</source>
        <translation>keine Entität, kein Story-Element und keine Straße heißt „%1“, und zu dieser Zeit auch kein Umgebungsagent</translation>
    </message>
</context>
<context>
    <name>value.boolean</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be true or false</source>
        <translation>%1 ist „%2“, muss aber true oder false sein</translation>
    </message>
</context>
<context>
    <name>value.choice</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be one of: %3</source>
        <translation>%1 ist „%2“, muss aber einer dieser Werte sein: %3</translation>
    </message>
</context>
<context>
    <name>value.date-time</name>
    <message>
        <source>dateTime is &apos;%1&apos;, but must look like 2025-06-21T12:00:00</source>
        <translation>dateTime ist „%1“, muss aber die Form 2025-06-21T12:00:00 haben</translation>
    </message>
</context>
<context>
    <name>value.decimal-comma</name>
    <message>
        <source>%1 is &apos;%2&apos;, which XML spells %3</source>
        <translation>%1 ist „%2“, was in XML %3 geschrieben wird</translation>
    </message>
</context>
<context>
    <name>value.integer</name>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation>%1 ist %2, was keine ganze Zahl ist</translation>
    </message>
</context>
<context>
    <name>value.missing</name>
    <message>
        <source>&lt;%1&gt; lacks the attribute %2</source>
        <translation>bei &lt;%1&gt; fehlt das Attribut %2</translation>
    </message>
</context>
<context>
    <name>value.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a finite number</source>
        <translation>%1 ist „%2“, was keine endliche Zahl ist</translation>
    </message>
</context>
<context>
    <name>value.survey-empty</name>
    <message>
        <source>%1 cannot be empty</source>
        <translation>%1 darf nicht leer sein</translation>
    </message>
</context>
<context>
    <name>value.too-large</name>
    <message>
        <source>%1 is %2, but must be at most %3</source>
        <translation>%1 ist %2, darf aber höchstens %3 sein</translation>
    </message>
</context>
<context>
    <name>value.too-small</name>
    <message>
        <source>%1 is %2, but must be at least %3</source>
        <translation>%1 ist %2, muss aber mindestens %3 sein</translation>
    </message>
</context>
<context>
    <name>variable.duplicate</name>
    <message>
        <source>%1 is declared twice; the later value counts</source>
        <translation>%1 ist doppelt deklariert; der spätere Wert gilt</translation>
    </message>
</context>
<context>
    <name>variable.external</name>
    <message>
        <source>nothing supplies the value &apos;%1&apos;, so the condition is never true; declare a variable of that name</source>
        <translation>nichts liefert den Wert „%1“, daher ist die Bedingung nie wahr; deklarieren Sie eine Variable dieses Namens</translation>
    </message>
</context>
<context>
    <name>variable.not-a-number</name>
    <message>
        <source>%1 is not a number, so it cannot be added to or multiplied</source>
        <translation>%1 ist keine Zahl und lässt sich daher weder erhöhen noch multiplizieren</translation>
    </message>
</context>
<context>
    <name>variable.unknown</name>
    <message>
        <source>&apos;%1&apos; is not declared, so &lt;%2&gt; is ignored</source>
        <translation>„%1“ ist nicht deklariert, daher wird &lt;%2&gt; ignoriert</translation>
    </message>
</context>
<context>
    <name>verdict.above</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation>%1 liegt %2 über der Kartenoberfläche, während %3 andere Höhen stimmen: entweder ist die Oberfläche genau dort falsch oder diese eine Höhe</translation>
    </message>
</context>
<context>
    <name>verdict.above-alone</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation>%1 liegt %2 über der Kartenoberfläche; zu wenige andere Höhen stimmen, um zu sagen, ob die Karte oder der Punkt falsch ist</translation>
    </message>
</context>
<context>
    <name>verdict.aligned</name>
    <message>
        <source>the map matches the site wherever the two were compared</source>
        <translation>die Karte stimmt überall, wo verglichen wurde, mit dem Gelände überein</translation>
    </message>
</context>
<context>
    <name>verdict.below</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation>%1 liegt %2 unter der Kartenoberfläche, während %3 andere Höhen stimmen: entweder ist die Oberfläche genau dort falsch oder diese eine Höhe</translation>
    </message>
</context>
<context>
    <name>verdict.below-alone</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation>%1 liegt %2 unter der Kartenoberfläche; zu wenige andere Höhen stimmen, um zu sagen, ob die Karte oder der Punkt falsch ist</translation>
    </message>
</context>
<context>
    <name>verdict.blunder</name>
    <message>
        <source>%1 is a blunder, %2 from where the other points put it: its mark or its coordinates are wrong, and the fit leaves it out</source>
        <translation>%1 ist ein grober Fehler, %2 neben der Lage laut den anderen Punkten: seine Marke oder seine Koordinaten sind falsch, und die Einpassung lässt ihn aus</translation>
    </message>
</context>
<context>
    <name>verdict.borderline</name>
    <message>
        <source>marked points are up to %1 off; the data cannot tell a slightly displaced map from a bad point or the marks&apos; own scatter</source>
        <translation>markierte Punkte weichen um bis zu %1 ab; die Daten können eine leicht versetzte Karte nicht von einem fehlerhaften Punkt oder der Streuung der Marken unterscheiden</translation>
    </message>
</context>
<context>
    <name>verdict.displaced</name>
    <message>
        <source>the map as a whole is out of place</source>
        <translation>die Karte ist als Ganzes versetzt</translation>
    </message>
</context>
<context>
    <name>verdict.few-marks</name>
    <message>
        <source>the map shows %1 %2 from where it was surveyed; with fewer than three marked points the data cannot tell a shifted map from a bad point</source>
        <translation>die Karte zeigt %1 um %2 neben der vermessenen Lage; mit weniger als drei markierten Punkten können die Daten eine verschobene Karte nicht von einem fehlerhaften Punkt unterscheiden</translation>
    </message>
</context>
<context>
    <name>verdict.few-marks-pass</name>
    <message>
        <source>the map shows every marked point within %1, but they are too few to vouch for the rest of it</source>
        <translation>die Karte zeigt jeden markierten Punkt auf %1 genau, doch es sind zu wenige, um für den Rest zu bürgen</translation>
    </message>
</context>
<context>
    <name>verdict.few-tapes</name>
    <message>
        <source>the distances from %1 are too few, or too weakly laid out, to tell whether the map, the point or the tape is wrong</source>
        <translation>die Strecken von %1 sind zu wenige oder zu ungünstig verteilt, um zu sagen, ob die Karte, der Punkt oder das Messband falsch ist</translation>
    </message>
</context>
<context>
    <name>verdict.heights-pass</name>
    <message>
        <source>every height is within %1 of the map&apos;s surface; points on it: %2</source>
        <translation>jede Höhe liegt innerhalb von %1 zur Kartenoberfläche; Punkte darauf: %2</translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent</name>
    <message>
        <source>no place fits all the distances from %1, by up to %2, so neither a shifted map nor a bad point explains them: landmarks or readings are wrong, and the data cannot tell which</source>
        <translation>keine Lage passt zu allen Strecken von %1, mit Abweichungen bis %2, daher erklärt sie weder eine verschobene Karte noch ein fehlerhafter Punkt: Landmarken oder Ablesungen sind falsch, und die Daten zeigen nicht, welche</translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent-too</name>
    <message>
        <source>nor does any place fit those from %1, by up to %2</source>
        <translation>auch zu denen von %1 passt keine Lage, mit Abweichungen bis %2</translation>
    </message>
</context>
<context>
    <name>verdict.landmark</name>
    <message>
        <source>the landmark %1 is misplaced in the map: it is wrong from %2 points whose other distances are right</source>
        <translation>die Landmarke %1 liegt in der Karte falsch: sie weicht von %2 Punkten aus ab, deren übrige Strecken stimmen</translation>
    </message>
</context>
<context>
    <name>verdict.landmark-or-reading</name>
    <message>
        <source>%1 is confirmed by its other distances, so the %3 are the fault of the landmark %2 or of that one reading; the data cannot tell which until %2 is taped from more points</source>
        <translation>%1 wird durch seine übrigen Strecken bestätigt, daher liegen die %3 an der Landmarke %2 oder an dieser einen Ablesung; woran, zeigen die Daten erst, wenn %2 von weiteren Punkten aus gemessen wird</translation>
    </message>
</context>
<context>
    <name>verdict.map-high</name>
    <message>
        <source>%1 points lie about %2 below the map&apos;s surface: the map is too high as a whole, or its heights count from another level</source>
        <translation>%1 Punkte liegen etwa %2 unter der Kartenoberfläche: die Karte liegt als Ganzes zu hoch oder hat einen anderen Höhenbezug</translation>
    </message>
</context>
<context>
    <name>verdict.map-low</name>
    <message>
        <source>%1 points lie about %2 above the map&apos;s surface: the map is too low as a whole, or its heights count from another level</source>
        <translation>%1 Punkte liegen etwa %2 über der Kartenoberfläche: die Karte liegt als Ganzes zu tief oder hat einen anderen Höhenbezug</translation>
    </message>
</context>
<context>
    <name>verdict.marks-pass</name>
    <message>
        <source>the map shows %1 marked points within %2 of where they were surveyed</source>
        <translation>die Karte zeigt %1 markierte Punkte höchstens %2 neben ihrer vermessenen Lage</translation>
    </message>
</context>
<context>
    <name>verdict.more</name>
    <message>
        <source>more like these: %1</source>
        <translation>weitere dieser Art: %1</translation>
    </message>
</context>
<context>
    <name>verdict.needs-scale</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm, which a rigid fit cannot mend; choose a similarity fit</source>
        <translation>der Maßstab der Karte weicht um %1 ppm ab, was eine starre Einpassung nicht beheben kann; wählen Sie eine Helmert-Einpassung (similarity)</translation>
    </message>
</context>
<context>
    <name>verdict.no-data</name>
    <message>
        <source>there is nothing to compare yet</source>
        <translation>es gibt noch nichts zu vergleichen</translation>
    </message>
</context>
<context>
    <name>verdict.no-positions</name>
    <message>
        <source>positions were not checked; that needs marks or distances</source>
        <translation>die Lage wurde nicht geprüft; dafür sind Marken oder Strecken nötig</translation>
    </message>
</context>
<context>
    <name>verdict.off-road</name>
    <message>
        <source>heights that were not checked, since the map has no surface off its roads: %1, such as that of %2</source>
        <translation>nicht geprüfte Höhen, da die Karte abseits ihrer Straßen keine Oberfläche hat: %1, etwa die von %2</translation>
    </message>
</context>
<context>
    <name>verdict.part</name>
    <message>
        <source>%1 points, such as %2, are about %3 off the others, all alike; the data cannot tell a displaced part of the map from points that were surveyed from another base</source>
        <translation>%1 Punkte, etwa %2, weichen alle gleichermaßen um rund %3 von den anderen ab; die Daten können einen versetzten Kartenteil nicht von Punkten unterscheiden, die von einer anderen Basis aus vermessen wurden</translation>
    </message>
</context>
<context>
    <name>verdict.point</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, unlike other points&apos;: the tape is right, and that point is wrong, or all its landmarks alike</source>
        <translation>die Strecken von %1 ergeben anders als bei anderen Punkten übereinstimmend eine Lage %2 daneben: das Messband stimmt, und dieser Punkt ist falsch oder alle seine Landmarken gleichermaßen</translation>
    </message>
</context>
<context>
    <name>verdict.point-or-map</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, so the tape is right; the data cannot tell a shifted map from a bad point until more points are taped</source>
        <translation>die Strecken von %1 ergeben übereinstimmend eine Lage %2 daneben, das Messband stimmt also; eine verschobene Karte lässt sich erst mit weiteren eingemessenen Punkten von einem fehlerhaften Punkt unterscheiden</translation>
    </message>
</context>
<context>
    <name>verdict.reading</name>
    <message>
        <source>the tape reading from %1 to %2 is wrong by %3: other distances confirm both its ends</source>
        <translation>die Bandablesung von %1 nach %2 ist um %3 falsch: andere Strecken bestätigen beide Enden</translation>
    </message>
</context>
<context>
    <name>verdict.scaled</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm</source>
        <translation>der Maßstab der Karte weicht um %1 ppm ab</translation>
    </message>
</context>
<context>
    <name>verdict.scatter</name>
    <message>
        <source>even after the fit, marked points are up to %1 off; the data cannot tell whether the map is distorted or several points are bad, so mark more</source>
        <translation>selbst nach der Einpassung weichen markierte Punkte um bis zu %1 ab; die Daten zeigen nicht, ob die Karte verzerrt ist oder mehrere Punkte fehlerhaft sind, markieren Sie daher weitere</translation>
    </message>
</context>
<context>
    <name>verdict.shifted</name>
    <message>
        <source>the map is shifted by %1, and hardly turned (%2°); allowing for that, %3 points agree within %4</source>
        <translation>die Karte ist um %1 verschoben und kaum gedreht (%2°); davon abgesehen stimmen %3 Punkte auf %4 überein</translation>
    </message>
</context>
<context>
    <name>verdict.shifted-turned</name>
    <message>
        <source>the map is shifted by %1 and turned by %2°; allowing for that, %3 points agree within %4</source>
        <translation>die Karte ist um %1 verschoben und um %2° gedreht; davon abgesehen stimmen %3 Punkte auf %4 überein</translation>
    </message>
</context>
<context>
    <name>verdict.single-faults</name>
    <message>
        <source>single points or landmarks are off, while the others agree with the map</source>
        <translation>einzelne Punkte oder Landmarken weichen ab, während die übrigen zur Karte passen</translation>
    </message>
</context>
<context>
    <name>verdict.tape-scale</name>
    <message>
        <source>every distance is off by the same %1%; the data cannot tell whether the map&apos;s scale is wrong, or the tape&apos;s length or unit</source>
        <translation>jede Strecke weicht um dieselben %1 % ab; die Daten zeigen nicht, ob der Maßstab der Karte falsch ist oder Länge oder Einheit des Messbands</translation>
    </message>
</context>
<context>
    <name>verdict.tapes-displaced</name>
    <message>
        <source>the distances of %1 points also show a displaced map</source>
        <translation>auch die Strecken von %1 Punkten zeigen eine versetzte Karte</translation>
    </message>
</context>
<context>
    <name>verdict.tapes-pass</name>
    <message>
        <source>every taped distance matches the map&apos;s within %1; distances: %2</source>
        <translation>jede gemessene Strecke stimmt auf %1 mit der Karte überein; Strecken: %2</translation>
    </message>
</context>
<context>
    <name>verdict.turned</name>
    <message>
        <source>the map is turned by %2° about the points&apos; middle, which is %1 off; allowing for that, %3 points agree within %4</source>
        <translation>die Karte ist um %2° um die Mitte der Punkte gedreht, die %1 daneben liegt; davon abgesehen stimmen %3 Punkte auf %4 überein</translation>
    </message>
</context>
<context>
    <name>verdict.unchecked</name>
    <message>
        <source>points that were not checked, having no mark, no distance and no height over a road: %1, such as %2</source>
        <translation>nicht geprüfte Punkte ohne Marke, Strecke oder Höhe über einer Straße: %1, etwa %2</translation>
    </message>
</context>
<context>
    <name>verdict.unconfirmed</name>
    <message>
        <source>no other distance confirms %1 in the direction of %2, so the data cannot tell whether the %3 are the fault of the map, the point, the landmark or the tape</source>
        <translation>keine andere Strecke bestätigt %1 in Richtung %2, daher zeigen die Daten nicht, ob die %3 an der Karte, dem Punkt, der Landmarke oder dem Messband liegen</translation>
    </message>
</context>
<context>
    <name>verdict.undecided</name>
    <message>
        <source>the map and the site disagree, and the data cannot tell why</source>
        <translation>Karte und Gelände stimmen nicht überein, und die Daten zeigen nicht, warum</translation>
    </message>
</context>
<context>
    <name>verdict.worst-long</name>
    <message>
        <source>%1 to %2 is %3 longer in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation>%1 bis %2 ist in der Karte %3 länger als auf dem Messband; Strecken außerhalb der Toleranz: %4 von %5</translation>
    </message>
</context>
<context>
    <name>verdict.worst-short</name>
    <message>
        <source>%1 to %2 is %3 shorter in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation>%1 bis %2 ist in der Karte %3 kürzer als auf dem Messband; Strecken außerhalb der Toleranz: %4 von %5</translation>
    </message>
</context>
<context>
    <name>video.failed</name>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>video.no-ffmpeg</name>
    <message>
        <source>videos need the program ffmpeg, which is not installed</source>
        <translation>Videos brauchen das Programm ffmpeg, das nicht installiert ist</translation>
    </message>
</context>
<context>
    <name>window.no-picture</name>
    <message>
        <source>nothing was drawn; the window needs a display with OpenGL</source>
        <translation>es wurde nichts gezeichnet; das Fenster braucht eine Anzeige mit OpenGL</translation>
    </message>
</context>
<context>
    <name>work.memory</name>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht aus</translation>
    </message>
</context>
<context>
    <name>xml.attribute</name>
    <message>
        <source>an attribute is repeated, or lacks its quoted value</source>
        <translation>ein Attribut kommt doppelt vor, oder ihm fehlt der Wert in Anführungszeichen</translation>
    </message>
</context>
<context>
    <name>xml.malformed</name>
    <message>
        <source>a tag is malformed</source>
        <translation>ein Tag ist fehlerhaft</translation>
    </message>
</context>
<context>
    <name>xml.mismatched-tag</name>
    <message>
        <source>&lt;/%1&gt; does not close &lt;%2&gt; of line %3</source>
        <translation>&lt;/%1&gt; schließt nicht &lt;%2&gt; aus Zeile %3</translation>
    </message>
</context>
<context>
    <name>xml.no-root</name>
    <message>
        <source>the file is empty apart from comments: it holds no XML element</source>
        <translation>die Datei ist bis auf Kommentare leer: sie enthält kein XML-Element</translation>
    </message>
</context>
<context>
    <name>xml.not-xml</name>
    <message>
        <source>this is not XML: it begins with &apos;%1&apos;</source>
        <translation>dies ist kein XML: es beginnt mit „%1“</translation>
    </message>
</context>
<context>
    <name>xml.nul</name>
    <message>
        <source>the file holds a NUL byte, so it is damaged or not text</source>
        <translation>die Datei enthält ein NUL-Byte, ist also beschädigt oder kein Text</translation>
    </message>
</context>
<context>
    <name>xml.open-tag</name>
    <message>
        <source>the tag &lt;%1&gt; lacks a quote, an &apos;=&apos; or its closing &apos;&gt;&apos;</source>
        <translation>dem Tag &lt;%1&gt; fehlt ein Anführungszeichen, ein „=“ oder das schließende „&gt;“</translation>
    </message>
</context>
<context>
    <name>xml.second-root</name>
    <message>
        <source>&lt;%1&gt; follows the end of the root element</source>
        <translation>&lt;%1&gt; folgt auf das Ende des Wurzelelements</translation>
    </message>
</context>
<context>
    <name>xml.stray-bracket</name>
    <message>
        <source>a &apos;&lt;&apos; begins no tag; in text, write it as &amp;lt;</source>
        <translation>ein „&lt;“ beginnt kein Tag; schreiben Sie es in Text als &amp;lt;</translation>
    </message>
</context>
<context>
    <name>xml.stray-end-tag</name>
    <message>
        <source>&lt;/%1&gt; closes no element</source>
        <translation>&lt;/%1&gt; schließt kein Element</translation>
    </message>
</context>
<context>
    <name>xml.too-deep</name>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>Elemente sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
</context>
<context>
    <name>xml.too-many-attributes</name>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>ein Element hat mehr als die zulässigen %1 Attribute</translation>
    </message>
</context>
<context>
    <name>xml.too-many-elements</name>
    <message>
        <source>there are more elements than the limit of %1</source>
        <translation>es gibt mehr als die zulässigen %1 Elemente</translation>
    </message>
</context>
<context>
    <name>xml.trailing-text</name>
    <message>
        <source>text follows the root element: &apos;%1&apos;</source>
        <translation>auf das Wurzelelement folgt Text: „%1“</translation>
    </message>
</context>
<context>
    <name>xml.truncated</name>
    <message>
        <source>the file is cut short: it ends inside &lt;%1&gt; of line %2</source>
        <translation>die Datei ist abgeschnitten: sie endet innerhalb von &lt;%1&gt; aus Zeile %2</translation>
    </message>
</context>
<context>
    <name>xml.unfinished</name>
    <message>
        <source>the file ends in the middle of a tag or comment</source>
        <translation>die Datei endet mitten in einem Tag oder Kommentar</translation>
    </message>
</context>
</TS>
