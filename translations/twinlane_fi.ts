<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI" sourcelanguage="en_US">
<context>
    <name>ActionMenu</name>
    <message>
        <source>Change speed</source>
        <translation>Muuta nopeutta</translation>
    </message>
    <message>
        <source>Brake to a stop</source>
        <translation>Jarruta pysähdyksiin</translation>
    </message>
    <message>
        <source>Change lane to the left</source>
        <translation>Vaihda kaistaa vasemmalle</translation>
    </message>
    <message>
        <source>Change lane to the right</source>
        <translation>Vaihda kaistaa oikealle</translation>
    </message>
    <message>
        <source>Cut in</source>
        <translation>Kiilaa eteen</translation>
    </message>
    <message>
        <source>Keep a distance</source>
        <translation>Pidä etäisyys</translation>
    </message>
    <message>
        <source>Drive to a place</source>
        <translation>Aja paikkaan</translation>
    </message>
    <message>
        <source>Arrive in step with another</source>
        <translation>Saavu samaan aikaan toisen kanssa</translation>
    </message>
    <message>
        <source>Follow a speed profile</source>
        <translation>Noudata nopeusprofiilia</translation>
    </message>
    <message>
        <source>Drift within the lane</source>
        <translation>Siirry kaistan sisällä</translation>
    </message>
    <message>
        <source>Keep a distance sideways</source>
        <translation>Pidä sivuetäisyys</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleporttaa</translation>
    </message>
    <message>
        <source>Take a route</source>
        <translation>Kulje reittiä</translation>
    </message>
    <message>
        <source>Follow a trajectory</source>
        <translation>Seuraa liikerataa</translation>
    </message>
    <message>
        <source>Take turns at random</source>
        <translation>Käänny satunnaisesti</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Piilota tai näytä</translation>
    </message>
    <message>
        <source>Activate the controller</source>
        <translation>Aktivoi ohjain</translation>
    </message>
    <message>
        <source>Assign a controller</source>
        <translation>Määritä ohjain</translation>
    </message>
    <message>
        <source>Override the pedals or steering</source>
        <translation>Ohita polkimet tai ohjaus</translation>
    </message>
    <message>
        <source>Switch a light</source>
        <translation>Kytke valo</translation>
    </message>
    <message>
        <source>Play an animation</source>
        <translation>Toista animaatio</translation>
    </message>
    <message>
        <source>Connect a trailer</source>
        <translation>Kytke perävaunu</translation>
    </message>
    <message>
        <source>Disconnect the trailer</source>
        <translation>Irrota perävaunu</translation>
    </message>
    <message>
        <source>Change the weather or time of day</source>
        <translation>Muuta säätä tai kellonaikaa</translation>
    </message>
    <message>
        <source>Bring an entity in</source>
        <translation>Tuo toimija mukaan</translation>
    </message>
    <message>
        <source>Take an entity out</source>
        <translation>Ota toimija pois</translation>
    </message>
    <message>
        <source>Set a signal</source>
        <translation>Aseta opastin</translation>
    </message>
    <message>
        <source>Set a signal controller&apos;s phase</source>
        <translation>Aseta ohjauskojeen vaihe</translation>
    </message>
    <message>
        <source>Surround an entity with traffic</source>
        <translation>Ympäröi toimija liikenteellä</translation>
    </message>
    <message>
        <source>Start a traffic source</source>
        <translation>Käynnistä liikennelähde</translation>
    </message>
    <message>
        <source>Start a traffic sink</source>
        <translation>Käynnistä liikennenielu</translation>
    </message>
    <message>
        <source>Fill an area with traffic</source>
        <translation>Täytä alue liikenteellä</translation>
    </message>
    <message>
        <source>Stop traffic</source>
        <translation>Lopeta liikenne</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>Aseta muuttuja</translation>
    </message>
    <message>
        <source>Add to or multiply a variable</source>
        <translation>Lisää muuttujaan tai kerro se</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>Aseta parametri</translation>
    </message>
    <message>
        <source>Add to or multiply a parameter</source>
        <translation>Lisää parametriin tai kerro se</translation>
    </message>
    <message>
        <source>Set a monitor</source>
        <translation>Aseta valvoja</translation>
    </message>
    <message>
        <source>Send a custom command</source>
        <translation>Lähetä oma komento</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, hetkellä %2</translation>
    </message>
    <message>
        <source>The scenario, at %1</source>
        <translation>Skenaario, hetkellä %1</translation>
    </message>
    <message>
        <source>Cut in to the lane of %1</source>
        <translation>Kiilaa toimijan %1 kaistalle</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Lisää toiminto</translation>
    </message>
</context>
<context>
    <name>AgentTracks</name>
    <message>
        <source>In control</source>
        <translation>Ohjaamassa</translation>
    </message>
    <message>
        <source>Other objects detected</source>
        <translation>Muita kohteita havaittu</translation>
    </message>
</context>
<context>
    <name>AgentWords</name>
    <message>
        <source>Ackermann drive</source>
        <translation>Ackermann-ohjaus</translation>
    </message>
    <message>
        <source>Command source</source>
        <translation>Komentolähde</translation>
    </message>
    <message>
        <source>Differential drive</source>
        <translation>Differentiaaliohjaus</translation>
    </message>
    <message>
        <source>Emergency stop</source>
        <translation>Hätäpysäytys</translation>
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
        <translation>Odometria</translation>
    </message>
    <message>
        <source>Wall controller</source>
        <translation>Seinäohjain</translation>
    </message>
    <message>
        <source>Pedal action</source>
        <translation>Poljintoiminto</translation>
    </message>
    <message>
        <source>Indicator action</source>
        <translation>Vilkkutoiminto</translation>
    </message>
    <message>
        <source>Updater</source>
        <translation>Päivittäjä</translation>
    </message>
    <message>
        <source>Following driver</source>
        <translation>Seurantakuljettaja</translation>
    </message>
    <message>
        <source>City driver</source>
        <translation>Kaupunkikuljettaja</translation>
    </message>
    <message>
        <source>Scripted driver</source>
        <translation>Skriptattu kuljettaja</translation>
    </message>
    <message>
        <source>Cruise control</source>
        <translation>Vakionopeussäädin</translation>
    </message>
    <message>
        <source>Emergency brake</source>
        <translation>Hätäjarru</translation>
    </message>
    <message>
        <source>Lane keeping</source>
        <translation>Kaistavahti</translation>
    </message>
    <message>
        <source>Lateral control</source>
        <translation>Sivuttaisohjaus</translation>
    </message>
    <message>
        <source>Pedals and gear</source>
        <translation>Polkimet ja vaihde</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Ohjain</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Törmäys</translation>
    </message>
    <message>
        <source>Post-crash dynamics</source>
        <translation>Törmäyksen jälkidynamiikka</translation>
    </message>
    <message>
        <source>Driving dynamics</source>
        <translation>Ajodynamiikka</translation>
    </message>
    <message>
        <source>Two-track dynamics</source>
        <translation>Kaksiraidedynamiikka</translation>
    </message>
    <message>
        <source>Trajectory follower</source>
        <translation>Liikeradan seuraaja</translation>
    </message>
    <message>
        <source>Limiter</source>
        <translation>Rajoitin</translation>
    </message>
    <message>
        <source>Scenario actions</source>
        <translation>Skenaarion toiminnot</translation>
    </message>
    <message>
        <source>Vehicle data</source>
        <translation>Ajoneuvon tiedot</translation>
    </message>
    <message>
        <source>Sensor fusion</source>
        <translation>Anturifuusio</translation>
    </message>
    <message>
        <source>Driver&apos;s view</source>
        <translation>Kuljettajan näkymä</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Anturi</translation>
    </message>
    <message>
        <source>Recorder</source>
        <translation>Tallennin</translation>
    </message>
    <message>
        <source>Prioritizer</source>
        <translation>Priorisoija</translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation>Anturi %1</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>pois käytöstä</translation>
    </message>
    <message>
        <source>armed</source>
        <translation>viritetty</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>toiminnassa</translation>
    </message>
    <message>
        <source>any</source>
        <translation>mikä tahansa</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>ajoneuvo</translation>
    </message>
    <message>
        <source>view</source>
        <translation>näkymä</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>kohteet</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>kiihtyvyys</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>sivuliike</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>vilkku</translation>
    </message>
    <message>
        <source>pedals</source>
        <translation>polkimet</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>ohjaus</translation>
    </message>
    <message>
        <source>motion</source>
        <translation>liike</translation>
    </message>
    <message>
        <source>manoeuvre</source>
        <translation>manööveri</translation>
    </message>
    <message>
        <source>state</source>
        <translation>tila</translation>
    </message>
    <message>
        <source>scan</source>
        <translation>keilaus</translation>
    </message>
    <message>
        <source>command</source>
        <translation>komento</translation>
    </message>
    <message>
        <source>%1 kg</source>
        <translation>%1 kg</translation>
    </message>
    <message>
        <source>gap %1 m</source>
        <translation>väli %1 m</translation>
    </message>
    <message>
        <source>free lane</source>
        <translation>vapaa kaista</translation>
    </message>
    <message>
        <source>objects: %1</source>
        <translation>kohteita: %1</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>shift %1 m</source>
        <translation>siirto %1 m</translation>
    </message>
    <message>
        <source>off</source>
        <translation>pois</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vasen</translation>
    </message>
    <message>
        <source>right</source>
        <translation>oikea</translation>
    </message>
    <message>
        <source>brake %1%, gear %2</source>
        <translation>jarru %1 %, vaihde %2</translation>
    </message>
    <message>
        <source>gas %1%, gear %2</source>
        <translation>kaasu %1 %, vaihde %2</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>on its path</source>
        <translation>radallaan</translation>
    </message>
    <message>
        <source>running</source>
        <translation>käynnissä</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ei mitään</translation>
    </message>
    <message>
        <source>%1 m ahead</source>
        <translation>%1 m edessä</translation>
    </message>
    <message>
        <source>returns: %1</source>
        <translation>kaikuja: %1</translation>
    </message>
    <message>
        <source>%1 m/s, %2°/s</source>
        <translation>%1 m/s, %2°/s</translation>
    </message>
    <message>
        <source>%1 detected</source>
        <translation>%1 havaittu</translation>
    </message>
    <message>
        <source>%1 not reported yet</source>
        <translation>%1 vielä ilmoittamatta</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1 havaitsematta</translation>
    </message>
    <message>
        <source>%1 hidden</source>
        <translation>%1 piilossa</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ei kukaan</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Kuljettaja</translation>
    </message>
</context>
<context>
    <name>Choices</name>
    <message>
        <source>yes</source>
        <translation>kyllä</translation>
    </message>
    <message>
        <source>no</source>
        <translation>ei</translation>
    </message>
    <message>
        <source>all</source>
        <translation>kaikki</translation>
    </message>
    <message>
        <source>any</source>
        <translation>mikä tahansa</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ei mitään</translation>
    </message>
    <message>
        <source>other</source>
        <translation>muu</translation>
    </message>
    <message>
        <source>standard</source>
        <translation>vakio</translation>
    </message>
    <message>
        <source>start</source>
        <translation>alku</translation>
    </message>
    <message>
        <source>end</source>
        <translation>loppu</translation>
    </message>
    <message>
        <source>left</source>
        <translation>vasen</translation>
    </message>
    <message>
        <source>right</source>
        <translation>oikea</translation>
    </message>
    <message>
        <source>front</source>
        <translation>edessä</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>takana</translation>
    </message>
    <message>
        <source>black</source>
        <translation>musta</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>sininen</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>ruskea</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vihreä</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>harmaa</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>oranssi</translation>
    </message>
    <message>
        <source>red</source>
        <translation>punainen</translation>
    </message>
    <message>
        <source>violet</source>
        <translation>violetti</translation>
    </message>
    <message>
        <source>white</source>
        <translation>valkoinen</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>keltainen</translation>
    </message>
    <message>
        <source>keeps right</source>
        <translation>oikeanpuoleinen</translation>
    </message>
    <message>
        <source>keeps left</source>
        <translation>vasemmanpuoleinen</translation>
    </message>
    <message>
        <source>road</source>
        <translation>tie</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>liittymä</translation>
    </message>
    <message>
        <source>normalized</source>
        <translation>normitettu</translation>
    </message>
    <message>
        <source>arc length</source>
        <translation>kaarenpituus</translation>
    </message>
    <message>
        <source>reversed</source>
        <translation>käänteinen</translation>
    </message>
    <message>
        <source>both</source>
        <translation>molemmat</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>ajokaista</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>liittymiskaista</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>erkanemiskaista</translation>
    </message>
    <message>
        <source>on-ramp</source>
        <translation>liittymisramppi</translation>
    </message>
    <message>
        <source>off-ramp</source>
        <translation>erkanemisramppi</translation>
    </message>
    <message>
        <source>connecting ramp</source>
        <translation>yhdysramppi</translation>
    </message>
    <message>
        <source>slip lane</source>
        <translation>vapaa kääntymiskaista</translation>
    </message>
    <message>
        <source>motorway entry</source>
        <translation>moottoritien liittymä</translation>
    </message>
    <message>
        <source>motorway exit</source>
        <translation>moottoritien erkanema</translation>
    </message>
    <message>
        <source>taxi</source>
        <translation>taksi</translation>
    </message>
    <message>
        <source>car pool</source>
        <translation>kimppakyyti</translation>
    </message>
    <message>
        <source>two-way</source>
        <translation>kaksisuuntainen</translation>
    </message>
    <message>
        <source>biking</source>
        <translation>pyöräkaista</translation>
    </message>
    <message>
        <source>sidewalk</source>
        <translation>jalkakäytävä</translation>
    </message>
    <message>
        <source>footway</source>
        <translation>kävelytie</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>yhteiskäyttö</translation>
    </message>
    <message>
        <source>shoulder</source>
        <translation>piennar</translation>
    </message>
    <message>
        <source>border</source>
        <translation>reunakaista</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>pysähtymiskaista</translation>
    </message>
    <message>
        <source>restricted</source>
        <translation>sulkualue</translation>
    </message>
    <message>
        <source>road works</source>
        <translation>tietyö</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>pysäköinti</translation>
    </message>
    <message>
        <source>median</source>
        <translation>keskikaista</translation>
    </message>
    <message>
        <source>kerb</source>
        <translation>reunakivi</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>raide</translation>
    </message>
    <message>
        <source>special 1</source>
        <translation>erityinen 1</translation>
    </message>
    <message>
        <source>special 2</source>
        <translation>erityinen 2</translation>
    </message>
    <message>
        <source>special 3</source>
        <translation>erityinen 3</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>yhtenäinen</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>katkoviiva</translation>
    </message>
    <message>
        <source>solid, solid</source>
        <translation>yhtenäinen, yhtenäinen</translation>
    </message>
    <message>
        <source>solid, broken</source>
        <translation>yhtenäinen, katkoviiva</translation>
    </message>
    <message>
        <source>broken, solid</source>
        <translation>katkoviiva, yhtenäinen</translation>
    </message>
    <message>
        <source>broken, broken</source>
        <translation>katkoviiva, katkoviiva</translation>
    </message>
    <message>
        <source>Botts&apos; dots</source>
        <translation>tienastat</translation>
    </message>
    <message>
        <source>grass</source>
        <translation>nurmi</translation>
    </message>
    <message>
        <source>edge</source>
        <translation>reuna</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>mukautettu</translation>
    </message>
    <message>
        <source>bold</source>
        <translation>leveä</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>ajoneuvo</translation>
    </message>
    <message>
        <source>car</source>
        <translation>henkilöauto</translation>
    </message>
    <message>
        <source>van</source>
        <translation>pakettiauto</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>kuorma-auto</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>bussi</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moottoripyörä</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>polkupyörä</translation>
    </message>
    <message>
        <source>trailer</source>
        <translation>perävaunu</translation>
    </message>
    <message>
        <source>semitrailer</source>
        <translation>puoliperävaunu</translation>
    </message>
    <message>
        <source>tram</source>
        <translation>raitiovaunu</translation>
    </message>
    <message>
        <source>train</source>
        <translation>juna</translation>
    </message>
    <message>
        <source>pedestrian</source>
        <translation>jalankulkija</translation>
    </message>
    <message>
        <source>wheelchair</source>
        <translation>pyörätuoli</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>eläin</translation>
    </message>
    <message>
        <source>object</source>
        <translation>esine</translation>
    </message>
    <message>
        <source>external</source>
        <translation>ulkoinen</translation>
    </message>
    <message>
        <source>civil</source>
        <translation>siviili</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>ambulanssi</translation>
    </message>
    <message>
        <source>fire brigade</source>
        <translation>palokunta</translation>
    </message>
    <message>
        <source>police</source>
        <translation>poliisi</translation>
    </message>
    <message>
        <source>military</source>
        <translation>armeija</translation>
    </message>
    <message>
        <source>public transport</source>
        <translation>joukkoliikenne</translation>
    </message>
    <message>
        <source>road assistance</source>
        <translation>tiepalvelu</translation>
    </message>
    <message>
        <source>obstacle</source>
        <translation>este</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>sulku</translation>
    </message>
    <message>
        <source>building</source>
        <translation>rakennus</translation>
    </message>
    <message>
        <source>crosswalk</source>
        <translation>suojatie</translation>
    </message>
    <message>
        <source>gantry</source>
        <translation>portaali</translation>
    </message>
    <message>
        <source>parking space</source>
        <translation>pysäköintipaikka</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>paikkaus</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>pylväs</translation>
    </message>
    <message>
        <source>railing</source>
        <translation>kaide</translation>
    </message>
    <message>
        <source>road marking</source>
        <translation>tiemerkintä</translation>
    </message>
    <message>
        <source>sound barrier</source>
        <translation>meluaita</translation>
    </message>
    <message>
        <source>street lamp</source>
        <translation>katuvalo</translation>
    </message>
    <message>
        <source>traffic island</source>
        <translation>liikennesaareke</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>puu</translation>
    </message>
    <message>
        <source>vegetation</source>
        <translation>kasvillisuus</translation>
    </message>
    <message>
        <source>wind</source>
        <translation>tuuli</translation>
    </message>
    <message>
        <source>story</source>
        <translation>tarina</translation>
    </message>
    <message>
        <source>act</source>
        <translation>näytös</translation>
    </message>
    <message>
        <source>maneuver group</source>
        <translation>manööveriryhmä</translation>
    </message>
    <message>
        <source>maneuver</source>
        <translation>manööveri</translation>
    </message>
    <message>
        <source>event</source>
        <translation>tapahtuma</translation>
    </message>
    <message>
        <source>action</source>
        <translation>toiminto</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>on ohi</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>on käynnissä</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>odottaa</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>alkaa</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>päättyy</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>keskeytetään</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>ohitetaan</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>rinnakkain</translation>
    </message>
    <message>
        <source>override</source>
        <translation>syrjäytä</translation>
    </message>
    <message>
        <source>overwrite</source>
        <translation>korvaa</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>ohita</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>enemmän kuin</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>vähintään</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>vähemmän kuin</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>enintään</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>tasan</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>muu kuin</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>nouseva</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>laskeva</translation>
    </message>
    <message>
        <source>rising or falling</source>
        <translation>nouseva tai laskeva</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>absoluuttinen</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>suhteellinen</translation>
    </message>
    <message>
        <source>difference</source>
        <translation>erotus</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>kerroin</translation>
    </message>
    <message>
        <source>entity</source>
        <translation>toimija</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>kaista</translation>
    </message>
    <message>
        <source>trajectory</source>
        <translation>liikerata</translation>
    </message>
    <message>
        <source>world</source>
        <translation>maailma</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>suunta</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>pituuskallistus</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>sivukallistus</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>pitkittäinen</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>poikittainen</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>pystysuora</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>euklidinen</translation>
    </message>
    <message>
        <source>Cartesian</source>
        <translation>karteesinen</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>siirtymä</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>nopeus</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>lineaarinen</translation>
    </message>
    <message>
        <source>sinusoidal</source>
        <translation>sinimuotoinen</translation>
    </message>
    <message>
        <source>cubic</source>
        <translation>kuutiollinen</translation>
    </message>
    <message>
        <source>step</source>
        <translation>askel</translation>
    </message>
    <message>
        <source>time</source>
        <translation>aika</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>matka</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>muutosnopeus</translation>
    </message>
    <message>
        <source>position</source>
        <translation>sijainti</translation>
    </message>
    <message>
        <source>follow</source>
        <translation>seuraa</translation>
    </message>
    <message>
        <source>left of the other</source>
        <translation>toisen vasemmalla</translation>
    </message>
    <message>
        <source>right of the other</source>
        <translation>toisen oikealla</translation>
    </message>
    <message>
        <source>behind the other</source>
        <translation>toisen takana</translation>
    </message>
    <message>
        <source>ahead of the other</source>
        <translation>toisen edellä</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>määrittelemätön</translation>
    </message>
    <message>
        <source>assigned route</source>
        <translation>annettu reitti</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>lyhin</translation>
    </message>
    <message>
        <source>fastest</source>
        <translation>nopein</translation>
    </message>
    <message>
        <source>fewest junctions</source>
        <translation>vähiten liittymiä</translation>
    </message>
    <message>
        <source>random</source>
        <translation>satunnainen</translation>
    </message>
    <message>
        <source>drive</source>
        <translation>ajo</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>vapaa</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>peruutus</translation>
    </message>
    <message>
        <source>park</source>
        <translation>pysäköintiasento</translation>
    </message>
    <message>
        <source>movement</source>
        <translation>liike</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>ulkoasu</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>valaistus</translation>
    </message>
    <message>
        <source>animation</source>
        <translation>animaatio</translation>
    </message>
    <message>
        <source>on</source>
        <translation>päällä</translation>
    </message>
    <message>
        <source>off</source>
        <translation>pois</translation>
    </message>
    <message>
        <source>flashing</source>
        <translation>vilkkuu</translation>
    </message>
    <message>
        <source>left indicator</source>
        <translation>vasen vilkku</translation>
    </message>
    <message>
        <source>right indicator</source>
        <translation>oikea vilkku</translation>
    </message>
    <message>
        <source>hazard lights</source>
        <translation>hätävilkut</translation>
    </message>
    <message>
        <source>brake lights</source>
        <translation>jarruvalot</translation>
    </message>
    <message>
        <source>reversing lights</source>
        <translation>peruutusvalot</translation>
    </message>
    <message>
        <source>daytime lights</source>
        <translation>päiväajovalot</translation>
    </message>
    <message>
        <source>low beam</source>
        <translation>lähivalot</translation>
    </message>
    <message>
        <source>high beam</source>
        <translation>kaukovalot</translation>
    </message>
    <message>
        <source>fog lights</source>
        <translation>sumuvalot</translation>
    </message>
    <message>
        <source>front fog lights</source>
        <translation>etusumuvalot</translation>
    </message>
    <message>
        <source>rear fog lights</source>
        <translation>takasumuvalot</translation>
    </message>
    <message>
        <source>number plate light</source>
        <translation>rekisterikilven valo</translation>
    </message>
    <message>
        <source>special lights</source>
        <translation>erikoisvalot</translation>
    </message>
    <message>
        <source>front left door</source>
        <translation>vasen etuovi</translation>
    </message>
    <message>
        <source>front right door</source>
        <translation>oikea etuovi</translation>
    </message>
    <message>
        <source>rear left door</source>
        <translation>vasen takaovi</translation>
    </message>
    <message>
        <source>rear right door</source>
        <translation>oikea takaovi</translation>
    </message>
    <message>
        <source>hood</source>
        <translation>konepelti</translation>
    </message>
    <message>
        <source>trunk</source>
        <translation>tavaratila</translation>
    </message>
    <message>
        <source>front left window</source>
        <translation>vasen etuikkuna</translation>
    </message>
    <message>
        <source>front right window</source>
        <translation>oikea etuikkuna</translation>
    </message>
    <message>
        <source>rear left window</source>
        <translation>vasen takaikkuna</translation>
    </message>
    <message>
        <source>rear right window</source>
        <translation>oikea takaikkuna</translation>
    </message>
    <message>
        <source>side mirrors</source>
        <translation>sivupeilit</translation>
    </message>
    <message>
        <source>left mirror</source>
        <translation>vasen sivupeili</translation>
    </message>
    <message>
        <source>right mirror</source>
        <translation>oikea sivupeili</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>seisoo</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>kävelee</translation>
    </message>
    <message>
        <source>running</source>
        <translation>juoksee</translation>
    </message>
    <message>
        <source>sitting</source>
        <translation>istuu</translation>
    </message>
    <message>
        <source>lying</source>
        <translation>makaa</translation>
    </message>
    <message>
        <source>squatting</source>
        <translation>kyykkii</translation>
    </message>
    <message>
        <source>reeling</source>
        <translation>hoipertelee</translation>
    </message>
    <message>
        <source>crawling</source>
        <translation>ryömii</translation>
    </message>
    <message>
        <source>cycling</source>
        <translation>pyöräilee</translation>
    </message>
    <message>
        <source>jumping</source>
        <translation>hyppii</translation>
    </message>
    <message>
        <source>ducking</source>
        <translation>kyyristyy</translation>
    </message>
    <message>
        <source>bending down</source>
        <translation>kumartuu</translation>
    </message>
    <message>
        <source>waving the left arm</source>
        <translation>heiluttaa vasenta kättä</translation>
    </message>
    <message>
        <source>waving the right arm</source>
        <translation>heiluttaa oikeaa kättä</translation>
    </message>
    <message>
        <source>crossing the arms</source>
        <translation>kädet puuskassa</translation>
    </message>
    <message>
        <source>calling, left hand</source>
        <translation>puhelu, vasen käsi</translation>
    </message>
    <message>
        <source>calling, right hand</source>
        <translation>puhelu, oikea käsi</translation>
    </message>
    <message>
        <source>texting, left hand</source>
        <translation>viestittely, vasen käsi</translation>
    </message>
    <message>
        <source>texting, right hand</source>
        <translation>viestittely, oikea käsi</translation>
    </message>
    <message>
        <source>umbrella, left hand</source>
        <translation>sateenvarjo, vasen käsi</translation>
    </message>
    <message>
        <source>umbrella, right hand</source>
        <translation>sateenvarjo, oikea käsi</translation>
    </message>
    <message>
        <source>coffee, left hand</source>
        <translation>kahvi, vasen käsi</translation>
    </message>
    <message>
        <source>coffee, right hand</source>
        <translation>kahvi, oikea käsi</translation>
    </message>
    <message>
        <source>sandwich, left hand</source>
        <translation>voileipä, vasen käsi</translation>
    </message>
    <message>
        <source>sandwich, right hand</source>
        <translation>voileipä, oikea käsi</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>kuiva</translation>
    </message>
    <message>
        <source>moist</source>
        <translation>kostea</translation>
    </message>
    <message>
        <source>wet with puddles</source>
        <translation>märkä, lätäköitä</translation>
    </message>
    <message>
        <source>slightly flooded</source>
        <translation>hieman tulvinut</translation>
    </message>
    <message>
        <source>deeply flooded</source>
        <translation>pahasti tulvinut</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>vesisade</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>lumisade</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>selkeä</translation>
    </message>
    <message>
        <source>cloudy</source>
        <translation>puolipilvinen</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>pilvinen</translation>
    </message>
    <message>
        <source>rainy</source>
        <translation>sateinen</translation>
    </message>
    <message>
        <source>no sky</source>
        <translation>ei taivasta</translation>
    </message>
    <message>
        <source>0 oktas</source>
        <translation>0 oktaa</translation>
    </message>
    <message>
        <source>1 okta</source>
        <translation>1 okta</translation>
    </message>
    <message>
        <source>2 oktas</source>
        <translation>2 oktaa</translation>
    </message>
    <message>
        <source>3 oktas</source>
        <translation>3 oktaa</translation>
    </message>
    <message>
        <source>4 oktas</source>
        <translation>4 oktaa</translation>
    </message>
    <message>
        <source>5 oktas</source>
        <translation>5 oktaa</translation>
    </message>
    <message>
        <source>6 oktas</source>
        <translation>6 oktaa</translation>
    </message>
    <message>
        <source>7 oktas</source>
        <translation>7 oktaa</translation>
    </message>
    <message>
        <source>8 oktas</source>
        <translation>8 oktaa</translation>
    </message>
    <message>
        <source>sky obscured</source>
        <translation>taivas ei näy</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>suoraan</translation>
    </message>
    <message>
        <source>across</source>
        <translation>vastaantulijoiden yli</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>jalan</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>sekalainen</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>rauhallinen</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>tavallinen</translation>
    </message>
    <message>
        <source>assertive</source>
        <translation>määrätietoinen</translation>
    </message>
    <message>
        <source>closure</source>
        <translation>kaistan sulku</translation>
    </message>
    <message>
        <source>rigid</source>
        <translation>jäykkä</translation>
    </message>
    <message>
        <source>similarity</source>
        <translation>yhdenmuotoisuus</translation>
    </message>
    <message>
        <source>along the slope</source>
        <translation>rinteen suuntainen</translation>
    </message>
    <message>
        <source>level</source>
        <translation>vaakasuora</translation>
    </message>
</context>
<context>
    <name>DocumentCommands</name>
    <message>
        <source>Save the scenario first, so that it can name the catalog&apos;s folder.</source>
        <translation>Tallenna ensin skenaario, jotta se voi viitata katalogin kansioon.</translation>
    </message>
    <message>
        <source>New Catalog</source>
        <translation>Uusi katalogi</translation>
    </message>
    <message>
        <source>Catalogs (*.xosc)</source>
        <translation>Katalogit (*.xosc)</translation>
    </message>
    <message>
        <source>Add a catalog</source>
        <translation>Lisää katalogi</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>L&amp;eikkaa</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>K&amp;opioi</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>L&amp;iitä</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>Monist&amp;a</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Nimeä uudelleen…</translation>
    </message>
    <message>
        <source>New Catal&amp;og</source>
        <translation>Uusi katalo&amp;gi</translation>
    </message>
</context>
<context>
    <name>ElementRows</name>
    <message>
        <source>General</source>
        <translation>Yleiset</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Laji</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Nimike</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametrit</translation>
    </message>
    <message>
        <source>in the catalog</source>
        <translation>katalogissa</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Esitystapa</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>All %1…</source>
        <translation>Kaikki %1…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Teksti</translation>
    </message>
</context>
<context>
    <name>EntityProfile</name>
    <message>
        <source>(none)</source>
        <translation>(ei mitään)</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Siirry: %1</translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation>Anturit: %1</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiilit</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profiili</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Motorway cut-in</source>
        <translation>Kiilaus moottoritiellä</translation>
    </message>
    <message>
        <source>Pedestrian at a crossing</source>
        <translation>Jalankulkija suojatiellä</translation>
    </message>
    <message>
        <source>Downtown traffic</source>
        <translation>Keskustan liikenne</translation>
    </message>
    <message>
        <source>Hidden pedestrian</source>
        <translation>Jalankulkija katveessa</translation>
    </message>
    <message>
        <source>Robot at a wall</source>
        <translation>Robotti ja seinä</translation>
    </message>
    <message>
        <source>Snowy campus</source>
        <translation>Luminen kampus</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Moottoritie</translation>
    </message>
    <message>
        <source>1.5 km of motorway, with three lanes each way.</source>
        <translation>1,5 km moottoritietä, kolme kaistaa kumpaankin suuntaan.</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Katu</translation>
    </message>
    <message>
        <source>400 m of town street, with parking and a sidewalk on each side.</source>
        <translation>400 m katua, pysäköinti ja jalkakäytävä kummallakin puolella.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Risteys</translation>
    </message>
    <message>
        <source>Two streets with sidewalks that cross. The one from west to east has priority.</source>
        <translation>Kaksi risteävää katua jalkakäytävineen. Länsi–itäsuuntainen on etuajo-oikeutettu.</translation>
    </message>
    <message>
        <source>Downtown</source>
        <translation>Keskusta</translation>
    </message>
    <message>
        <source>Several blocks with signals, crosswalks and parking.</source>
        <translation>Useita kortteleita, liikennevaloja, suojateitä ja pysäköintiä.</translation>
    </message>
    <message>
        <source>My own road…</source>
        <translation>Oma tie…</translation>
    </message>
    <message>
        <source>An OpenDRIVE file, which you choose next.</source>
        <translation>OpenDRIVE-tiedosto, jonka valitset seuraavaksi.</translation>
    </message>
    <message>
        <source>Cut-in</source>
        <translation>Kiilaus</translation>
    </message>
    <message>
        <source>A slower car moves into the ego&apos;s lane when the ego comes close.</source>
        <translation>Hitaampi auto siirtyy egon kaistalle, kun ego tulee lähelle.</translation>
    </message>
    <message>
        <source>Cut-out</source>
        <translation>Väistö</translation>
    </message>
    <message>
        <source>The car ahead leaves the lane at the last moment, and reveals one that stands.</source>
        <translation>Edellä ajava poistuu kaistalta viime hetkellä ja paljastaa seisovan auton.</translation>
    </message>
    <message>
        <source>Lead braking</source>
        <translation>Jarrutus edessä</translation>
    </message>
    <message>
        <source>The car ahead of the ego brakes hard.</source>
        <translation>Egon edellä ajava auto jarruttaa voimakkaasti.</translation>
    </message>
    <message>
        <source>Crossing pedestrian</source>
        <translation>Ylittävä jalankulkija</translation>
    </message>
    <message>
        <source>A pedestrian crosses the street, timed to meet the ego.</source>
        <translation>Jalankulkija ylittää kadun juuri egon saapuessa.</translation>
    </message>
    <message>
        <source>Left turn</source>
        <translation>Käännös vasemmalle</translation>
    </message>
    <message>
        <source>The ego turns left across the path of an oncoming car.</source>
        <translation>Ego kääntyy vasemmalle vastaantulevan auton editse.</translation>
    </message>
    <message>
        <source>Blank map</source>
        <translation>Tyhjä kartta</translation>
    </message>
    <message>
        <source>Open ground to draw roads on.</source>
        <translation>Avointa maata teiden piirtämiseen.</translation>
    </message>
    <message>
        <source>Grid city…</source>
        <translation>Ruutukaupunki…</translation>
    </message>
    <message>
        <source>Streets, avenues, lights and houses, in as many blocks as you like.</source>
        <translation>Katuja, pääkatuja, valoja ja taloja niin monta korttelia kuin haluat.</translation>
    </message>
    <message>
        <source>OpenStreetMap…</source>
        <translation>OpenStreetMap…</translation>
    </message>
    <message>
        <source>A real place, from an .osm or .osm.pbf extract.</source>
        <translation>Todellinen paikka .osm- tai .osm.pbf-otteesta.</translation>
    </message>
    <message>
        <source>Made-up campus survey</source>
        <translation>Keksitty kampusmittaus</translation>
    </message>
</context>
<context>
    <name>Explanation</name>
    <message>
        <source>another</source>
        <translation>toinen</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>There is no finished run to export yet.</source>
        <translation>Valmista ajoa ei ole vielä vietäväksi.</translation>
    </message>
    <message>
        <source>Folder for simulationOutput.xml and the cyclics</source>
        <translation>Kansio tiedostolle simulationOutput.xml ja syklisille tiedoille</translation>
    </message>
    <message>
        <source>Replace the output in this folder?</source>
        <translation>Korvataanko tämän kansion tuloste?</translation>
    </message>
    <message>
        <source>Exporting the run…</source>
        <translation>Viedään ajoa…</translation>
    </message>
    <message>
        <source>Exported the run to %1</source>
        <translation>Ajo viety: %1</translation>
    </message>
    <message>
        <source>The run was not exported.</source>
        <translation>Ajoa ei viety.</translation>
    </message>
    <message>
        <source>Name a new folder for the project and all that it refers to</source>
        <translation>Nimeä uusi kansio projektille ja kaikelle, mihin se viittaa</translation>
    </message>
    <message>
        <source>Folder:</source>
        <translation>Kansio:</translation>
    </message>
    <message>
        <source>&amp;Pack</source>
        <translation>&amp;Pakkaa</translation>
    </message>
    <message>
        <source>%1-packed</source>
        <translation>%1-pakattu</translation>
    </message>
    <message>
        <source>Packing the project</source>
        <translation>Pakataan projektia</translation>
    </message>
    <message>
        <source>The project was not packed.</source>
        <translation>Projektia ei pakattu.</translation>
    </message>
    <message>
        <source>Packed the project into %1</source>
        <translation>Projekti pakattu kansioon %1</translation>
    </message>
    <message>
        <source>The project was packed, apart from these things.</source>
        <translation>Projekti pakattiin näitä lukuun ottamatta.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Twinlane project (*.twinlane)</source>
        <translation>Twinlane-projekti (*.twinlane)</translation>
    </message>
    <message>
        <source>openPASS file (*.xml)</source>
        <translation>openPASS-tiedosto (*.xml)</translation>
    </message>
    <message>
        <source>OpenDRIVE road (*.xodr)</source>
        <translation>OpenDRIVE-tie (*.xodr)</translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario (*.xosc)</source>
        <translation>OpenSCENARIO-skenaario (*.xosc)</translation>
    </message>
</context>
<context>
    <name>Filming</name>
    <message>
        <source>Export a video</source>
        <translation>Vie video</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Loppu</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tahti</translation>
    </message>
    <message>
        <source>Filming…</source>
        <translation>Kuvataan…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Export a picture</source>
        <translation>Vie kuva</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-kuva</translation>
    </message>
    <message>
        <source>JPEG image</source>
        <translation>JPEG-kuva</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>Kuvaa ei tallennettu.</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-video</translation>
    </message>
    <message>
        <source>No video was made.</source>
        <translation>Videota ei tehty.</translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Body</source>
        <translation>Runko</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Lisätiedot</translation>
    </message>
    <message>
        <source>Defined as</source>
        <translation>Määrittely</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>alussa</translation>
    </message>
    <message>
        <source>+ Action at the start</source>
        <translation>+ Toiminto alussa</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>Speed relative to %1</source>
        <translation>Nopeusero: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Gap to %1</source>
        <translation>Väli: %1</translation>
    </message>
    <message>
        <source>Position kind</source>
        <translation>Sijainnin laji</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekti</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Skenaario</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalogi</translation>
    </message>
    <message>
        <source>In %1, which other scenarios may use too.</source>
        <translation>Tiedostossa %1, jota muutkin skenaariot voivat käyttää.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>rivi %1</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Tie %1</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Liittymä %1</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametrit</translation>
    </message>
    <message>
        <source>Used by %1, such as</source>
        <translation>Käyttökohteita %1, kuten</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Käyttökohteet</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 valittu</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>%1
Priority %2, every %3 ms</source>
        <translation>%1
Prioriteetti %2, jakso %3 ms</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 voittaa</translation>
    </message>
    <message>
        <source>%1
Twinlane has no such library.</source>
        <translation>%1
Twinlanessa ei ole tällaista kirjastoa.</translation>
    </message>
</context>
<context>
    <name>Handles</name>
    <message>
        <source>Move a position</source>
        <translation>Siirrä sijaintia</translation>
    </message>
</context>
<context>
    <name>Happenings</name>
    <message>
        <source>visible</source>
        <translation>näkyvissä</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>piilossa</translation>
    </message>
    <message>
        <source>on</source>
        <translation>päällä</translation>
    </message>
    <message>
        <source>off</source>
        <translation>pois</translation>
    </message>
    <message>
        <source>flashing</source>
        <translation>vilkkuu</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 saa arvon %2</translation>
    </message>
    <message>
        <source>Signal %1 shows %2</source>
        <translation>Opastin %1 näyttää: %2</translation>
    </message>
    <message>
        <source>%1 enters phase %2</source>
        <translation>%1 siirtyy vaiheeseen %2</translation>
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
        <translation>Irrottaa perävaununsa</translation>
    </message>
    <message>
        <source>Tows %1</source>
        <translation>Vetää perävaunua %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 on %2</translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation>Ohjaamassa: %1</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 tiellä %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, stopped at %2</source>
        <translation>%1, pysäytetty hetkellä %2</translation>
    </message>
    <message>
        <source>%1, until %2</source>
        <translation>%1, hetkeen %2 asti</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>Wheel or pinch</source>
        <translation>Rulla tai nipistys</translation>
    </message>
    <message>
        <source>Zoom to the pointer</source>
        <translation>Zoomaa osoittimeen</translation>
    </message>
    <message>
        <source>Right-drag or Alt-drag</source>
        <translation>Veto oikealla tai Alt+veto</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Kierrä</translation>
    </message>
    <message>
        <source>Middle-drag, Shift+right-drag or Shift+scroll</source>
        <translation>Veto keskipainikkeella, Shift+veto oikealla tai Shift+vieritys</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Panoroi</translation>
    </message>
    <message>
        <source>Click, Shift-click, drag on the ground</source>
        <translation>Napsautus, Shift+napsautus, veto maassa</translation>
    </message>
    <message>
        <source>Select, add to the selection, select in a box</source>
        <translation>Valitse, lisää valintaan, valitse alue</translation>
    </message>
    <message>
        <source>Drag an entity</source>
        <translation>Toimijan veto</translation>
    </message>
    <message>
        <source>Move its start; Ctrl suspends snapping</source>
        <translation>Siirrä alkupaikkaa; Ctrl estää tartunnan</translation>
    </message>
    <message>
        <source>Right-click a road</source>
        <translation>Oikea napsautus tiellä</translation>
    </message>
    <message>
        <source>Add something there, or look from a driver&apos;s seat</source>
        <translation>Lisää siihen jotakin tai katso kuljettajan paikalta</translation>
    </message>
    <message>
        <source>V, P, X</source>
        <translation>V, P, X</translation>
    </message>
    <message>
        <source>Add a vehicle, a pedestrian, an object</source>
        <translation>Lisää ajoneuvo, jalankulkija, esine</translation>
    </message>
    <message>
        <source>R, J, M</source>
        <translation>R, J, M</translation>
    </message>
    <message>
        <source>Give an entity a route, a trajectory, a meeting with another</source>
        <translation>Anna toimijalle reitti, liikerata, kohtaaminen</translation>
    </message>
    <message>
        <source>Ctrl+1 to Ctrl+4</source>
        <translation>Ctrl+1 – Ctrl+4</translation>
    </message>
    <message>
        <source>The Roads, Scenario, Profiles and Twin workspaces</source>
        <translation>Työtilat Tiet, Skenaario, Profiilit ja Kaksonen</translation>
    </message>
    <message>
        <source>N, C, K</source>
        <translation>N, C, K</translation>
    </message>
    <message>
        <source>Draw a road, draw a roundabout, split a road</source>
        <translation>Piirrä tie, piirrä kiertoliittymä, katkaise tie</translation>
    </message>
    <message>
        <source>L, U, G, E</source>
        <translation>L, U, G, E</translation>
    </message>
    <message>
        <source>Edit lanes, edit turns, add signs and objects, measure</source>
        <translation>Muokkaa kaistoja, käännöksiä, lisää merkkejä ja kohteita, mittaa</translation>
    </message>
    <message>
        <source>T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>Set the numbers of vehicles and pedestrians</source>
        <translation>Aseta ajoneuvojen ja jalankulkijoiden määrät</translation>
    </message>
    <message>
        <source>B, O, H</source>
        <translation>B, O, H</translation>
    </message>
    <message>
        <source>Block a lane, add a flow, paint the heat map</source>
        <translation>Estä kaista, lisää virta, maalaa lämpökarttaa</translation>
    </message>
    <message>
        <source>W, then the arrow keys</source>
        <translation>W, sitten nuolinäppäimet</translation>
    </message>
    <message>
        <source>Take the wheel of the selected vehicle</source>
        <translation>Tartu valitun ajoneuvon rattiin</translation>
    </message>
    <message>
        <source>D</source>
        <translation>D</translation>
    </message>
    <message>
        <source>The plots or the diagram of the selection</source>
        <translation>Valinnan kuvaajat tai kaavio</translation>
    </message>
    <message>
        <source>F, Shift+F</source>
        <translation>F, Shift+F</translation>
    </message>
    <message>
        <source>Frame the selection and travel with it, frame all</source>
        <translation>Rajaa valinta ja kulje sen mukana, rajaa kaikki</translation>
    </message>
    <message>
        <source>1, 2, 3</source>
        <translation>1, 2, 3</translation>
    </message>
    <message>
        <source>3D, plan and follow camera</source>
        <translation>3D-, kartta- ja seurantakamera</translation>
    </message>
    <message>
        <source>A, or right-click a track</source>
        <translation>A tai oikea napsautus raidalla</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Lisää toiminto</translation>
    </message>
    <message>
        <source>Drag a bar, or its end</source>
        <translation>Palkin tai sen lopun veto</translation>
    </message>
    <message>
        <source>Change when it starts, or how long it takes</source>
        <translation>Muuta alkuhetkeä tai kestoa</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Välilyönti</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Toista tai keskeytä</translation>
    </message>
    <message>
        <source>Left, Right; with Shift</source>
        <translation>Vasen, oikea; Shiftin kanssa</translation>
    </message>
    <message>
        <source>One step; one second</source>
        <translation>Yksi askel; yksi sekunti</translation>
    </message>
    <message>
        <source>Comma, full stop</source>
        <translation>Pilkku, piste</translation>
    </message>
    <message>
        <source>Previous and next event</source>
        <translation>Edellinen ja seuraava tapahtuma</translation>
    </message>
    <message>
        <source>[, ] and \, or Shift-drag on the ruler; Ctrl+B</source>
        <translation>[, ] ja \ tai Shift+veto viivaimella; Ctrl+B</translation>
    </message>
    <message>
        <source>Set and clear the loop; add a bookmark</source>
        <translation>Aseta ja poista silmukka; lisää kirjanmerkki</translation>
    </message>
    <message>
        <source>Up, Down</source>
        <translation>Ylös, alas</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tahti</translation>
    </message>
    <message>
        <source>Ctrl+Space, or Pause</source>
        <translation>Ctrl+välilyönti tai Pause</translation>
    </message>
    <message>
        <source>Stop a real robot and its twin</source>
        <translation>Pysäytä oikea robotti ja sen kaksonen</translation>
    </message>
    <message>
        <source>Ctrl+wheel on the timeline</source>
        <translation>Ctrl+rulla aikajanalla</translation>
    </message>
    <message>
        <source>Zoom in time</source>
        <translation>Zoomaa aikaa</translation>
    </message>
    <message>
        <source>F2; Ctrl+C, X, V, D</source>
        <translation>F2; Ctrl+C, X, V, D</translation>
    </message>
    <message>
        <source>Rename; copy, cut, paste, duplicate</source>
        <translation>Nimeä uudelleen; kopioi, leikkaa, liitä, monista</translation>
    </message>
    <message>
        <source>Right-click a field</source>
        <translation>Oikea napsautus kentässä</translation>
    </message>
    <message>
        <source>Make it a parameter, or unset it</source>
        <translation>Tee siitä parametri tai tyhjennä se</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Show the XML source</source>
        <translation>Näytä XML-lähde</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Find any command, entity, parameter or road</source>
        <translation>Etsi komento, toimija, parametri tai tie</translation>
    </message>
    <message>
        <source>Mouse and keys</source>
        <translation>Hiiri ja näppäimet</translation>
    </message>
    <message>
        <source>About Twinlane</source>
        <translation>Tietoja Twinlanesta</translation>
    </message>
    <message>
        <source>&lt;b&gt;Twinlane %1&lt;/b&gt;&lt;p&gt;A scenario editor and visualizer for testing automated vehicles and mobile robots.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3, without any warranty.&lt;/p&gt;</source>
        <translation>&lt;b&gt;Twinlane %1&lt;/b&gt;&lt;p&gt;Skenaarioiden muokkaus- ja visualisointiohjelma automaattisten ajoneuvojen ja mobiilirobottien testaukseen.&lt;/p&gt;&lt;p&gt;Vapaa ohjelmisto GNU General Public License -lisenssin version 3 ehdoin, ilman mitään takuuta.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Käyttöohje</translation>
    </message>
    <message>
        <source>The manual is not installed. It belongs in share/doc/twinlane.</source>
        <translation>Käyttöohjetta ei ole asennettu. Sen paikka on share/doc/twinlane.</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Takaisin</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Rivi %1: %2</translation>
    </message>
</context>
<context>
    <name>Interventions</name>
    <message>
        <source>for no vehicles</source>
        <translation>ei ajoneuvoille</translation>
    </message>
    <message>
        <source>from road %1</source>
        <translation>tieltä %1</translation>
    </message>
    <message>
        <source>Select one agent that is in the scene at the playhead.</source>
        <translation>Valitse yksi agentti, joka on mukana toistokohdassa.</translation>
    </message>
    <message>
        <source>Set a speed in mid-run</source>
        <translation>Aseta nopeus kesken ajon</translation>
    </message>
    <message>
        <source>Set a speed</source>
        <translation>Aseta nopeus</translation>
    </message>
    <message>
        <source>Speed of %1 from %2 on, in km/h</source>
        <translation>Agentin %1 nopeus hetkestä %2 alkaen, km/h</translation>
    </message>
    <message>
        <source>Remove an agent in mid-run</source>
        <translation>Poista agentti kesken ajon</translation>
    </message>
    <message>
        <source>Click a signal first. Signals work once there is traffic.</source>
        <translation>Napsauta ensin opastinta. Opastimet toimivat, kun liikennettä on.</translation>
    </message>
    <message>
        <source>Hold a signal</source>
        <translation>Pidä opastin vaiheessa</translation>
    </message>
    <message>
        <source>Phase %1: green %2</source>
        <translation>Vaihe %1: vihreä %2</translation>
    </message>
    <message>
        <source>All red</source>
        <translation>Kokopunainen</translation>
    </message>
    <message>
        <source>Bookmark at %1</source>
        <translation>Kirjanmerkki hetkellä %1</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>Kirjanmerkki %1</translation>
    </message>
    <message>
        <source>Add a bookmark</source>
        <translation>Lisää kirjanmerkki</translation>
    </message>
</context>
<context>
    <name>Keeping</name>
    <message>
        <source>It has %1, and begins at %2 of this run.</source>
        <translation>Mukana ovat %1, ja se alkaa tämän ajon hetkestä %2.</translation>
    </message>
    <message>
        <source>It was run, but what happened here does not recur in it.</source>
        <translation>Se ajettiin, mutta tässä tapahtunut ei toistu siinä.</translation>
    </message>
    <message>
        <source>When it is run, the near miss recurs at %1, with %2. The original has %3.</source>
        <translation>Ajettaessa läheltä piti -tilanne toistuu hetkellä %1 (%2). Alkuperäisessä: %3.</translation>
    </message>
    <message>
        <source>When it is run, the collision recurs at %1, with %2. The original has %3.</source>
        <translation>Ajettaessa törmäys toistuu hetkellä %1 (%2). Alkuperäisessä: %3.</translation>
    </message>
    <message>
        <source>Save a recording</source>
        <translation>Tee tallenne</translation>
    </message>
    <message>
        <source>Twinlane recording</source>
        <translation>Twinlane-tallenne</translation>
    </message>
    <message>
        <source>The recording was not saved.</source>
        <translation>Tallennetta ei tehty.</translation>
    </message>
    <message>
        <source>Saving the recording…</source>
        <translation>Tehdään tallennetta…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>The recording was not saved in full.</source>
        <translation>Tallenne jäi vajaaksi.</translation>
    </message>
    <message>
        <source>Compare with a recording</source>
        <translation>Vertaa tallenteeseen</translation>
    </message>
    <message>
        <source>Twinlane recordings (*.tlrec)</source>
        <translation>Twinlane-tallenteet (*.tlrec)</translation>
    </message>
    <message>
        <source>Opening the recording…</source>
        <translation>Avataan tallennetta…</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Tiedostoa %1 ei voi avata.</translation>
    </message>
    <message>
        <source>Choose a near miss or a collision first: on the timeline&apos;s ruler, or among the events.</source>
        <translation>Valitse ensin läheltä piti -tilanne tai törmäys aikajanan viivaimelta tai tapahtumista.</translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation>Poimi skenaarioksi</translation>
    </message>
    <message>
        <source>near-miss</source>
        <translation>vaaratilanne</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>kolari</translation>
    </message>
    <message>
        <source>OpenSCENARIO scenario</source>
        <translation>OpenSCENARIO-skenaario</translation>
    </message>
    <message>
        <source>Nothing was extracted.</source>
        <translation>Mitään ei poimittu.</translation>
    </message>
    <message>
        <source>When it is run, the near miss recurs at %1, with %2 as in the original.</source>
        <translation>Ajettaessa läheltä piti -tilanne toistuu hetkellä %1 (%2, kuten alkuperäisessä).</translation>
    </message>
    <message>
        <source>When it is run, the collision recurs at %1, with %2 as in the original.</source>
        <translation>Ajettaessa törmäys toistuu hetkellä %1 (%2, kuten alkuperäisessä).</translation>
    </message>
    <message>
        <source>Extracting the scenario…</source>
        <translation>Poimitaan skenaariota…</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Acceleration</source>
        <translation>Kiihtyvyys</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animaatio</translation>
    </message>
    <message>
        <source>Lateral</source>
        <translation>Sivusuunta</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>Valaistus</translation>
    </message>
    <message>
        <source>Longitudinal</source>
        <translation>Pituussuunta</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiivinen</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Aika alusta</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agentti</translation>
    </message>
    <message>
        <source>Along route</source>
        <translation>Reittiä pitkin</translation>
    </message>
    <message>
        <source>Altitude</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>Keltainen</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Kulma</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranssi</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Akseli</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Kesto</translation>
    </message>
    <message>
        <source>Air pressure</source>
        <translation>Ilmanpaine</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Tekijä</translation>
    </message>
    <message>
        <source>Azimuth</source>
        <translation>Atsimuutti</translation>
    </message>
    <message>
        <source>Azimuth offset</source>
        <translation>Atsimuuttisiirtymä</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Sininen</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalogi</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Luokka</translation>
    </message>
    <message>
        <source>All red</source>
        <translation>Kokopunainen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Suljettu</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>Pilvet</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Reuna</translation>
    </message>
    <message>
        <source>Continuous</source>
        <translation>Jatkuva</translation>
    </message>
    <message>
        <source>Controller</source>
        <translation>Ohjain</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Ohjaa</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Curvature</source>
        <translation>Kaarevuus</translation>
    </message>
    <message>
        <source>Curvature change</source>
        <translation>Kaarevuusmuutos</translation>
    </message>
    <message>
        <source>End curvature</source>
        <translation>Loppukaarevuus</translation>
    </message>
    <message>
        <source>Start curvature</source>
        <translation>Alkukaarevuus</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Syaani</translation>
    </message>
    <message>
        <source>Lanes aside</source>
        <translation>Kaistoja sivuun</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Päivä ja aika</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Viive</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Kuvaus</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Puoli</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Etäisyys</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Takana</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Edessä</translation>
    </message>
    <message>
        <source>Times are</source>
        <translation>Ajat ovat</translation>
    </message>
    <message>
        <source>Distance ds</source>
        <translation>Etäisyys ds</translation>
    </message>
    <message>
        <source>Along the lane</source>
        <translation>Kaistaa pitkin</translation>
    </message>
    <message>
        <source>Given as</source>
        <translation>Esitystapa</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Muoto</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>Korkeuskulma</translation>
    </message>
    <message>
        <source>Entities follow</source>
        <translation>Toimijat seuraavat</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Toimija</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Malli</translation>
    </message>
    <message>
        <source>Expected value</source>
        <translation>Odotusarvo</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Kaukana</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tiedosto</translation>
    </message>
    <message>
        <source>Off for</source>
        <translation>Pimeä aika</translation>
    </message>
    <message>
        <source>On for</source>
        <translation>Valoaika</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Seuranta</translation>
    </message>
    <message>
        <source>Between boxes</source>
        <translation>Runkojen väli</translation>
    </message>
    <message>
        <source>Friction factor</source>
        <translation>Kitkakerroin</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Mistä</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Vaihde</translation>
    </message>
    <message>
        <source>Gesture</source>
        <translation>Ele</translation>
    </message>
    <message>
        <source>Graphics</source>
        <translation>Grafiikka</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vihreä</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>Heading offset</source>
        <translation>Suuntapoikkeama</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>Illuminance</source>
        <translation>Valaistus</translation>
    </message>
    <message>
        <source>Start at</source>
        <translation>Aloituskohta</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>Sisäsäde</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Voimakkuus</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Liittymä</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Musta</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Laji</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Kaista</translation>
    </message>
    <message>
        <source>Lane offset</source>
        <translation>Kaistasiirtymä</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Leveysaste</translation>
    </message>
    <message>
        <source>Latitude in °</source>
        <translation>Leveysaste, °</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Pituusaste</translation>
    </message>
    <message>
        <source>Longitude in °</source>
        <translation>Pituusaste, °</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Silmukka</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>Alaraja</translation>
    </message>
    <message>
        <source>Magenta</source>
        <translation>Magenta</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Tahdistaja</translation>
    </message>
    <message>
        <source>Acceleration jerk</source>
        <translation>Kiihdytysnykäys</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Jarrutus</translation>
    </message>
    <message>
        <source>Braking jerk</source>
        <translation>Jarrutusnykäys</translation>
    </message>
    <message>
        <source>Fastest change</source>
        <translation>Nopein muutos</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Huippunopeus</translation>
    </message>
    <message>
        <source>Steering angle</source>
        <translation>Ohjauskulma</translation>
    </message>
    <message>
        <source>Greatest torque</source>
        <translation>Suurin vääntö</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Toistoja</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tila</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D-malli</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Valvoja</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Liike</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Lähellä</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numero</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Toimijat</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ajoja</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Ajoneuvot</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tyyppi</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Siirtymä</translation>
    </message>
    <message>
        <source>Opposite</source>
        <translation>Vastasuunta</translation>
    </message>
    <message>
        <source>Opposite lanes</source>
        <translation>Vastakaistat</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Kertaluku</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nyökkäys</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametri</translation>
    </message>
    <message>
        <source>Share parked</source>
        <translation>Pysäköityjen osuus</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Kansio</translation>
    </message>
    <message>
        <source>Along the route</source>
        <translation>Reittiä pitkin</translation>
    </message>
    <message>
        <source>Pedal</source>
        <translation>Poljin</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Jalankulkijat</translation>
    </message>
    <message>
        <source>Per hour</source>
        <translation>Tunnissa</translation>
    </message>
    <message>
        <source>Personality</source>
        <translation>Luonne</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Vaihe</translation>
    </message>
    <message>
        <source>Position x</source>
        <translation>Sijainti x</translation>
    </message>
    <message>
        <source>Position z</source>
        <translation>Sijainti z</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Prioriteetti</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Kallistus</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Säde</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Satunnaissiemen</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Taajuus</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Punainen</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>Seuraa</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Resurssi</translation>
    </message>
    <message>
        <source>Major version</source>
        <translation>Pääversio</translation>
    </message>
    <message>
        <source>Minor version</source>
        <translation>Aliversio</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Tie</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rooli</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>Reititys</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Sääntö</translation>
    </message>
    <message>
        <source>Position s</source>
        <translation>Sijainti s</translation>
    </message>
    <message>
        <source>Same way</source>
        <translation>Sama suunta</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skaala</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Siemen</translation>
    </message>
    <message>
        <source>Add triggering</source>
        <translation>Myös laukaisijat</translation>
    </message>
    <message>
        <source>Half length</source>
        <translation>Puolipituus</translation>
    </message>
    <message>
        <source>Half width</source>
        <translation>Puolileveys</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Anturit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Osuus</translation>
    </message>
    <message>
        <source>SPDX id</source>
        <translation>SPDX-tunnus</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Suhde</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Alkuaika</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Tila</translation>
    </message>
    <message>
        <source>Steering</source>
        <translation>Ohjaus</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Askel</translation>
    </message>
    <message>
        <source>Step width</source>
        <translation>Askelväli</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Loppuaika</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Elementti</translation>
    </message>
    <message>
        <source>Final offset</source>
        <translation>Loppusiirtymä</translation>
    </message>
    <message>
        <source>Master&apos;s tolerance</source>
        <translation>Tahdistajan toleranssi</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Lämpötila</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Aika</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Loppuaika</translation>
    </message>
    <message>
        <source>Time gap</source>
        <translation>Aikaväli</translation>
    </message>
    <message>
        <source>Time offset</source>
        <translation>Aikasiirtymä</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Mihin</translation>
    </message>
    <message>
        <source>Track width</source>
        <translation>Raideväli</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>Traffic name</source>
        <translation>Liikenteen nimi</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Opastin</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Perävaunu</translation>
    </message>
    <message>
        <source>Transition time</source>
        <translation>Muutosaika</translation>
    </message>
    <message>
        <source>Met by</source>
        <translation>Täyttäjä</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Loppu</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Yläraja</translation>
    </message>
    <message>
        <source>Own animation</source>
        <translation>Oma animaatio</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Arvo</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Muuttuja</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianssi</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponentti</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Valo</translation>
    </message>
    <message>
        <source>Road level</source>
        <translation>Tien taso</translation>
    </message>
    <message>
        <source>Visual range</source>
        <translation>Näkyvyys</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Paino</translation>
    </message>
    <message>
        <source>Wetness</source>
        <translation>Märkyys</translation>
    </message>
    <message>
        <source>Wheel diameter</source>
        <translation>Pyörän halkaisija</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Leveys</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Keltainen</translation>
    </message>
    <message>
        <source>Absolute speed</source>
        <translation>Absoluuttinen nopeus</translation>
    </message>
    <message>
        <source>Absolute lane</source>
        <translation>Absoluuttinen kaista</translation>
    </message>
    <message>
        <source>Absolute offset</source>
        <translation>Absoluuttinen siirtymä</translation>
    </message>
    <message>
        <source>Acquire position</source>
        <translation>Hakeudu sijaintiin</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Näytös</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Toiminto</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Toiminnot</translation>
    </message>
    <message>
        <source>Activate controller</source>
        <translation>Aktivoi ohjain</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>Suorittajat</translation>
    </message>
    <message>
        <source>Added agent</source>
        <translation>Lisätty agentti</translation>
    </message>
    <message>
        <source>Add entity</source>
        <translation>Lisää toimija</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>Lisää arvo</translation>
    </message>
    <message>
        <source>Additional axle</source>
        <translation>Lisäakseli</translation>
    </message>
    <message>
        <source>Animation file</source>
        <translation>Animaatiotiedosto</translation>
    </message>
    <message>
        <source>Animation state</source>
        <translation>Animaation tila</translation>
    </message>
    <message>
        <source>Animation type</source>
        <translation>Animaation tyyppi</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Ulkoasu</translation>
    </message>
    <message>
        <source>Assign controller</source>
        <translation>Määritä ohjain</translation>
    </message>
    <message>
        <source>Assign route</source>
        <translation>Määritä reitti</translation>
    </message>
    <message>
        <source>Automatic gear</source>
        <translation>Automaattivaihde</translation>
    </message>
    <message>
        <source>Axles</source>
        <translation>Akselit</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>Luokka</translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation>Tukos</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>Kirjanmerkki</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Kirjanmerkit</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Rajauslaatikko</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Jarru</translation>
    </message>
    <message>
        <source>Brake force</source>
        <translation>Jarruvoima</translation>
    </message>
    <message>
        <source>Brake percent</source>
        <translation>Jarruprosentti</translation>
    </message>
    <message>
        <source>By entity</source>
        <translation>Toimijan mukaan</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Tyypin mukaan</translation>
    </message>
    <message>
        <source>By value</source>
        <translation>Arvon mukaan</translation>
    </message>
    <message>
        <source>Catalog locations</source>
        <translation>Katalogien sijainnit</translation>
    </message>
    <message>
        <source>From a catalog</source>
        <translation>Katalogista</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Keskipiste</translation>
    </message>
    <message>
        <source>Central object</source>
        <translation>Keskuskohde</translation>
    </message>
    <message>
        <source>Clothoid</source>
        <translation>Klotoidi</translation>
    </message>
    <message>
        <source>Clothoid spline</source>
        <translation>Klotoidisplini</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segmentti</translation>
    </message>
    <message>
        <source>Clutch</source>
        <translation>Kytkin</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Törmäys</translation>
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
        <translation>Komponentin animaatio</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Ehto</translation>
    </message>
    <message>
        <source>Condition group</source>
        <translation>Ehtoryhmä</translation>
    </message>
    <message>
        <source>Connect trailer</source>
        <translation>Kytke perävaunu</translation>
    </message>
    <message>
        <source>Allowed range</source>
        <translation>Sallittu väli</translation>
    </message>
    <message>
        <source>Control point</source>
        <translation>Ohjauspiste</translation>
    </message>
    <message>
        <source>Controller definition</source>
        <translation>Ohjaimen määrittely</translation>
    </message>
    <message>
        <source>Controller catalog</source>
        <translation>Ohjainkatalogi</translation>
    </message>
    <message>
        <source>Controller distribution</source>
        <translation>Ohjainjakauma</translation>
    </message>
    <message>
        <source>Custom command</source>
        <translation>Oma komento</translation>
    </message>
    <message>
        <source>Custom content</source>
        <translation>Oma sisältö</translation>
    </message>
    <message>
        <source>Delete entity</source>
        <translation>Poista toimija</translation>
    </message>
    <message>
        <source>Deterministic</source>
        <translation>Deterministinen</translation>
    </message>
    <message>
        <source>Deterministic multi parameter distribution</source>
        <translation>Deterministinen usean parametrin jakauma</translation>
    </message>
    <message>
        <source>Deterministic single parameter distribution</source>
        <translation>Deterministinen yhden parametrin jakauma</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Mitat</translation>
    </message>
    <message>
        <source>Direction of travel distribution</source>
        <translation>Ajosuuntajakauma</translation>
    </message>
    <message>
        <source>Disconnect trailer</source>
        <translation>Irrota perävaunu</translation>
    </message>
    <message>
        <source>Distribution range</source>
        <translation>Jakauman väli</translation>
    </message>
    <message>
        <source>Distribution set</source>
        <translation>Jakauman joukko</translation>
    </message>
    <message>
        <source>Dome file</source>
        <translation>Taivastiedosto</translation>
    </message>
    <message>
        <source>Dome image</source>
        <translation>Taivaskuva</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Rajat</translation>
    </message>
    <message>
        <source>End of road</source>
        <translation>Tien loppu</translation>
    </message>
    <message>
        <source>Add or delete an entity</source>
        <translation>Lisää tai poista toimija</translation>
    </message>
    <message>
        <source>Entity distribution</source>
        <translation>Toimijajakauma</translation>
    </message>
    <message>
        <source>Entity selection</source>
        <translation>Toimijavalinta</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Ympäristö</translation>
    </message>
    <message>
        <source>Environment catalog</source>
        <translation>Ympäristökatalogi</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tapahtuma</translation>
    </message>
    <message>
        <source>External object</source>
        <translation>Ulkoinen kohde</translation>
    </message>
    <message>
        <source>File header</source>
        <translation>Tiedoston otsake</translation>
    </message>
    <message>
        <source>Final speed</source>
        <translation>Loppunopeus</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Virta</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Sumu</translation>
    </message>
    <message>
        <source>Follow trajectory</source>
        <translation>Seuraa liikerataa</translation>
    </message>
    <message>
        <source>From current entity</source>
        <translation>Nykyisestä toimijasta</translation>
    </message>
    <message>
        <source>From lane coordinates</source>
        <translation>Kaistakoordinaateista</translation>
    </message>
    <message>
        <source>From road coordinates</source>
        <translation>Tiekoordinaateista</translation>
    </message>
    <message>
        <source>Front axle</source>
        <translation>Etuakseli</translation>
    </message>
    <message>
        <source>Geographic position</source>
        <translation>Maantieteellinen sijainti</translation>
    </message>
    <message>
        <source>Global action</source>
        <translation>Yleinen toiminto</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogrammi</translation>
    </message>
    <message>
        <source>Held signal</source>
        <translation>Pidetty opastin</translation>
    </message>
    <message>
        <source>Place on the route</source>
        <translation>Paikka reitillä</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktuuri</translation>
    </message>
    <message>
        <source>Init</source>
        <translation>Alustus</translation>
    </message>
    <message>
        <source>Initial speed range</source>
        <translation>Alkunopeuden väli</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Syöte</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Väliintulot</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Solmu</translation>
    </message>
    <message>
        <source>Lane change</source>
        <translation>Kaistanvaihto</translation>
    </message>
    <message>
        <source>Dynamics</source>
        <translation>Dynamiikka</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Kohde</translation>
    </message>
    <message>
        <source>Lane position</source>
        <translation>Kaistasijainti</translation>
    </message>
    <message>
        <source>Lateral distance</source>
        <translation>Sivuetäisyys</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lisenssi</translation>
    </message>
    <message>
        <source>Light state</source>
        <translation>Valon tila</translation>
    </message>
    <message>
        <source>Light type</source>
        <translation>Valon tyyppi</translation>
    </message>
    <message>
        <source>Log normal distribution</source>
        <translation>Log-normaalijakauma</translation>
    </message>
    <message>
        <source>Road file</source>
        <translation>Tietiedosto</translation>
    </message>
    <message>
        <source>Longitudinal distance</source>
        <translation>Pitkittäisetäisyys</translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation>Manööveri</translation>
    </message>
    <message>
        <source>Maneuver catalog</source>
        <translation>Manööverikatalogi</translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation>Manööveriryhmä</translation>
    </message>
    <message>
        <source>Manual gear</source>
        <translation>Käsivaihde</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Jäsenet</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Esine</translation>
    </message>
    <message>
        <source>Object catalog</source>
        <translation>Esinekatalogi</translation>
    </message>
    <message>
        <source>Modify</source>
        <translation>Muuta</translation>
    </message>
    <message>
        <source>Monitors</source>
        <translation>Valvojat</translation>
    </message>
    <message>
        <source>Multiply by value</source>
        <translation>Kerro arvolla</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Normaalijakauma</translation>
    </message>
    <message>
        <source>NURBS</source>
        <translation>NURBS</translation>
    </message>
    <message>
        <source>Offroad</source>
        <translation>Pois tieltä</translation>
    </message>
    <message>
        <source>OpenSCENARIO</source>
        <translation>OpenSCENARIO</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Asento</translation>
    </message>
    <message>
        <source>Override controls</source>
        <translation>Ohita hallintalaitteet</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Sijoitus</translation>
    </message>
    <message>
        <source>Parameter values</source>
        <translation>Parametrien arvot</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametrit</translation>
    </message>
    <message>
        <source>Parameter value distribution</source>
        <translation>Parametriarvojen jakauma</translation>
    </message>
    <message>
        <source>Parameter value set</source>
        <translation>Parametriarvojoukko</translation>
    </message>
    <message>
        <source>Parking brake</source>
        <translation>Seisontajarru</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Jalankulkija</translation>
    </message>
    <message>
        <source>Pedestrian animation</source>
        <translation>Jalankulkijan animaatio</translation>
    </message>
    <message>
        <source>Pedestrian catalog</source>
        <translation>Jalankulkijakatalogi</translation>
    </message>
    <message>
        <source>Pedestrian gesture</source>
        <translation>Jalankulkijan ele</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Suorituskyky</translation>
    </message>
    <message>
        <source>Poisson distribution</source>
        <translation>Poisson-jakauma</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Monikulmio</translation>
    </message>
    <message>
        <source>Polyline</source>
        <translation>Murtoviiva</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Sijainti</translation>
    </message>
    <message>
        <source>Start position</source>
        <translation>Alkusijainti</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Sade</translation>
    </message>
    <message>
        <source>Actions of an entity</source>
        <translation>Toimijan toiminnot</translation>
    </message>
    <message>
        <source>Probability distribution set</source>
        <translation>Todennäköisyysjoukko</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Ominaisuudet</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Ominaisuus</translation>
    </message>
    <message>
        <source>Random route</source>
        <translation>Satunnainen reitti</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alue</translation>
    </message>
    <message>
        <source>Reach position</source>
        <translation>Sijainnin saavutus</translation>
    </message>
    <message>
        <source>Rear axle</source>
        <translation>Taka-akseli</translation>
    </message>
    <message>
        <source>Relative angle</source>
        <translation>Suhteellinen kulma</translation>
    </message>
    <message>
        <source>Relative clearance</source>
        <translation>Suhteellinen vapaa tila</translation>
    </message>
    <message>
        <source>Relative distance</source>
        <translation>Suhteellinen etäisyys</translation>
    </message>
    <message>
        <source>Relative lane position</source>
        <translation>Suhteellinen kaistasijainti</translation>
    </message>
    <message>
        <source>Lane range</source>
        <translation>Kaistaväli</translation>
    </message>
    <message>
        <source>Relative object position</source>
        <translation>Sijainti kohteen suhteen</translation>
    </message>
    <message>
        <source>Relative road position</source>
        <translation>Suhteellinen tiesijainti</translation>
    </message>
    <message>
        <source>Relative speed</source>
        <translation>Suhteellinen nopeus</translation>
    </message>
    <message>
        <source>Relative speed to master</source>
        <translation>Nopeus tahdistajan suhteen</translation>
    </message>
    <message>
        <source>Relative lane</source>
        <translation>Suhteellinen kaista</translation>
    </message>
    <message>
        <source>Relative offset</source>
        <translation>Suhteellinen siirtymä</translation>
    </message>
    <message>
        <source>Relative world position</source>
        <translation>Suhteellinen maailmasijainti</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Poisto</translation>
    </message>
    <message>
        <source>Road condition</source>
        <translation>Keli</translation>
    </message>
    <message>
        <source>Road cursor</source>
        <translation>Tien kohta</translation>
    </message>
    <message>
        <source>Road network</source>
        <translation>Tieverkko</translation>
    </message>
    <message>
        <source>Road position</source>
        <translation>Tiesijainti</translation>
    </message>
    <message>
        <source>Road range</source>
        <translation>Tieosuus</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Reitti</translation>
    </message>
    <message>
        <source>Route catalog</source>
        <translation>Reittikatalogi</translation>
    </message>
    <message>
        <source>Route position</source>
        <translation>Reittisijainti</translation>
    </message>
    <message>
        <source>Scenario file</source>
        <translation>Skenaariotiedosto</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Mallipohja</translation>
    </message>
    <message>
        <source>Scene file</source>
        <translation>Maisematiedosto</translation>
    </message>
    <message>
        <source>Sensor reference</source>
        <translation>Anturiviite</translation>
    </message>
    <message>
        <source>Sensor reference set</source>
        <translation>Anturiviitejoukko</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Aseta</translation>
    </message>
    <message>
        <source>Set monitor</source>
        <translation>Aseta valvoja</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Aseta nopeus</translation>
    </message>
    <message>
        <source>Simulation time</source>
        <translation>Simulointiaika</translation>
    </message>
    <message>
        <source>Speed profile</source>
        <translation>Nopeusprofiili</translation>
    </message>
    <message>
        <source>Stand still</source>
        <translation>Paikallaan</translation>
    </message>
    <message>
        <source>Start trigger</source>
        <translation>Aloituslaukaisin</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Ohjauspyörä</translation>
    </message>
    <message>
        <source>Stochastic</source>
        <translation>Stokastinen</translation>
    </message>
    <message>
        <source>Stochastic distribution</source>
        <translation>Stokastinen jakauma</translation>
    </message>
    <message>
        <source>Stop trigger</source>
        <translation>Lopetuslaukaisin</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Tarina</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Käsikirjoitus</translation>
    </message>
    <message>
        <source>Story element&apos;s state</source>
        <translation>Tarinan osan tila</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Aurinko</translation>
    </message>
    <message>
        <source>Synchronize</source>
        <translation>Tahdista</translation>
    </message>
    <message>
        <source>At the wheel</source>
        <translation>Ratissa</translation>
    </message>
    <message>
        <source>Steady for a distance</source>
        <translation>Tasaisena matkan</translation>
    </message>
    <message>
        <source>Target position</source>
        <translation>Kohdesijainti</translation>
    </message>
    <message>
        <source>Master&apos;s target position</source>
        <translation>Tahdistajan kohdesijainti</translation>
    </message>
    <message>
        <source>Steady for a time</source>
        <translation>Tasaisena ajan</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleporttaus</translation>
    </message>
    <message>
        <source>Throttle</source>
        <translation>Kaasu</translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation>Aikaväli</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Kellonaika</translation>
    </message>
    <message>
        <source>Time reference</source>
        <translation>Aikaviite</translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation>Aika törmäykseen</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Ajoitus</translation>
    </message>
    <message>
        <source>Traffic area</source>
        <translation>Liikennealue</translation>
    </message>
    <message>
        <source>Traffic definition</source>
        <translation>Liikenteen määrittely</translation>
    </message>
    <message>
        <source>Traffic distribution</source>
        <translation>Liikennejakauma</translation>
    </message>
    <message>
        <source>Traffic signal</source>
        <translation>Liikennevalo</translation>
    </message>
    <message>
        <source>Signal state</source>
        <translation>Opastimen tila</translation>
    </message>
    <message>
        <source>Signal controller</source>
        <translation>Ohjauskoje</translation>
    </message>
    <message>
        <source>Signal phase</source>
        <translation>Opastinvaihe</translation>
    </message>
    <message>
        <source>Group state</source>
        <translation>Ryhmän tila</translation>
    </message>
    <message>
        <source>Signal controllers</source>
        <translation>Ohjauskojeet</translation>
    </message>
    <message>
        <source>Traffic sink</source>
        <translation>Liikennenielu</translation>
    </message>
    <message>
        <source>Traffic source</source>
        <translation>Liikennelähde</translation>
    </message>
    <message>
        <source>Traffic stop</source>
        <translation>Liikenteen lopetus</translation>
    </message>
    <message>
        <source>Traffic swarm</source>
        <translation>Liikenneparvi</translation>
    </message>
    <message>
        <source>Trailer coupler</source>
        <translation>Perävaunun kytkin</translation>
    </message>
    <message>
        <source>Trailer hitch</source>
        <translation>Vetokoukku</translation>
    </message>
    <message>
        <source>Another entity</source>
        <translation>Toinen toimija</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Liikerata</translation>
    </message>
    <message>
        <source>Trajectory catalog</source>
        <translation>Liikeratakatalogi</translation>
    </message>
    <message>
        <source>Trajectory position</source>
        <translation>Sijainti liikeradalla</translation>
    </message>
    <message>
        <source>Travelled distance</source>
        <translation>Kuljettu matka</translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation>Laukaisevat toimijat</translation>
    </message>
    <message>
        <source>Uniform distribution</source>
        <translation>Tasajakauma</translation>
    </message>
    <message>
        <source>Used area</source>
        <translation>Käytetty alue</translation>
    </message>
    <message>
        <source>User-defined action</source>
        <translation>Oma toiminto</translation>
    </message>
    <message>
        <source>User defined animation</source>
        <translation>Oma animaatio</translation>
    </message>
    <message>
        <source>User defined component</source>
        <translation>Oma komponentti</translation>
    </message>
    <message>
        <source>User defined distribution</source>
        <translation>Oma jakauma</translation>
    </message>
    <message>
        <source>User defined light</source>
        <translation>Oma valo</translation>
    </message>
    <message>
        <source>User defined value</source>
        <translation>Oma arvo</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Raja</translation>
    </message>
    <message>
        <source>Value set distribution</source>
        <translation>Arvojoukkojakauma</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Muuttujat</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Ajoneuvo</translation>
    </message>
    <message>
        <source>Vehicle catalog</source>
        <translation>Ajoneuvokatalogi</translation>
    </message>
    <message>
        <source>Vehicle category distribution</source>
        <translation>Ajoneuvoluokkien jakauma</translation>
    </message>
    <message>
        <source>Vehicle component</source>
        <translation>Ajoneuvon osa</translation>
    </message>
    <message>
        <source>Vehicle light</source>
        <translation>Ajoneuvon valo</translation>
    </message>
    <message>
        <source>Vehicle role distribution</source>
        <translation>Ajoneuvoroolien jakauma</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Kärkipiste</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Näkyvyys</translation>
    </message>
    <message>
        <source>Waypoint</source>
        <translation>Reittipiste</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>Sää</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Tuuli</translation>
    </message>
    <message>
        <source>World position</source>
        <translation>Maailmasijainti</translation>
    </message>
    <message>
        <source>Acts</source>
        <translation>Näytökset</translation>
    </message>
    <message>
        <source>From catalogs</source>
        <translation>Katalogeista</translation>
    </message>
    <message>
        <source>Control points</source>
        <translation>Ohjauspisteet</translation>
    </message>
    <message>
        <source>Controllers</source>
        <translation>Ohjaimet</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Ympäristöt</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Tapahtumat</translation>
    </message>
    <message>
        <source>Knots</source>
        <translation>Solmut</translation>
    </message>
    <message>
        <source>Maneuvers</source>
        <translation>Manööverit</translation>
    </message>
    <message>
        <source>Maneuver groups</source>
        <translation>Manööveriryhmät</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Esineet</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Vaiheet</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Sijainnit</translation>
    </message>
    <message>
        <source>Routes</source>
        <translation>Reitit</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Liikeradat</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Kärkipisteet</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Reittipisteet</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of element and its number</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentit</translation>
    </message>
    <message>
        <source>Lateral module</source>
        <translation>Sivuttaismoduuli</translation>
    </message>
    <message>
        <source>Longitudinal module</source>
        <translation>Pitkittäismoduuli</translation>
    </message>
    <message>
        <source>Hands back at the end</source>
        <translation>Luovuttaa lopuksi</translation>
    </message>
    <message>
        <source>Centre of gravity</source>
        <translation>Painopiste</translation>
    </message>
    <message>
        <source>Side margin</source>
        <translation>Sivuvara</translation>
    </message>
    <message>
        <source>Front margin</source>
        <translation>Etuvara</translation>
    </message>
    <message>
        <source>Cornering stiffness</source>
        <translation>Sortojäykkyys</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Eksponentti</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Kuljettajat</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Peittyminen</translation>
    </message>
    <message>
        <source>Cannot be overridden</source>
        <translation>Ei ohitettavissa</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Koe</translation>
    </message>
    <message>
        <source>Failure probability</source>
        <translation>Vikatodennäköisyys</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Kitka</translation>
    </message>
    <message>
        <source>Homogeneity</source>
        <translation>Homogeenisuus</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Kaistat</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenssi</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Vasemmalle</translation>
    </message>
    <message>
        <source>Share of the limit</source>
        <translation>Osuus rajoituksesta</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Eteenpäin</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Vara</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Enintään</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Vähintään</translation>
    </message>
    <message>
        <source>Least gap</source>
        <translation>Pienin väli</translation>
    </message>
    <message>
        <source>From a speed of</source>
        <translation>Alkaen nopeudesta</translation>
    </message>
    <message>
        <source>Mu</source>
        <translation>Myy</translation>
    </message>
    <message>
        <source>Opening angle</source>
        <translation>Avauskulma</translation>
    </message>
    <message>
        <source>Overtakes</source>
        <translation>Ohittaa</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Kärsivällisyys</translation>
    </message>
    <message>
        <source>Platoon rate</source>
        <translation>Letkojen osuus</translation>
    </message>
    <message>
        <source>Agents in inner lanes</source>
        <translation>Sisäkaistojen agentit</translation>
    </message>
    <message>
        <source>Visible share</source>
        <translation>Näkyvä osuus</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Sysäyskerroin</translation>
    </message>
    <message>
        <source>Outer lane only</source>
        <translation>Vain ulkokaista</translation>
    </message>
    <message>
        <source>Agents in the outer lane</source>
        <translation>Ulkokaistan agentit</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>At s</source>
        <translation>Kohta s</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Hajonta</translation>
    </message>
    <message>
        <source>To s</source>
        <translation>Loppu s</translation>
    </message>
    <message>
        <source>From s</source>
        <translation>Alku s</translation>
    </message>
    <message>
        <source>Sigma</source>
        <translation>Sigma</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Syntypiste</translation>
    </message>
    <message>
        <source>Spawn zone</source>
        <translation>Syntyalue</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Päällä</translation>
    </message>
    <message>
        <source>TTC</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>Time to the line</source>
        <translation>Aika viivalle</translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation>Liikenneryhmät</translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation>Liikennesäännöt</translation>
    </message>
    <message>
        <source>Vehicles per hour and lane</source>
        <translation>Ajoneuvoja tunnissa kaistalla</translation>
    </message>
    <message>
        <source>Trajectory file</source>
        <translation>Liikeratatiedosto</translation>
    </message>
    <message>
        <source>Speed, in m/s</source>
        <translation>Nopeus, m/s</translation>
    </message>
    <message>
        <source>Desired speed</source>
        <translation>Tavoitenopeus</translation>
    </message>
    <message>
        <source>Visibility, in m</source>
        <translation>Näkyvyys, m</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>Kiertymä</translation>
    </message>
    <message>
        <source>Cycle, in ms</source>
        <translation>Jakso, ms</translation>
    </message>
    <message>
        <source>Hand over within</source>
        <translation>Luovutusaika</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profiili</translation>
    </message>
    <message>
        <source>Response, in ms</source>
        <translation>Vaste, ms</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Jarrumomentti</translation>
    </message>
    <message>
        <source>Response delay</source>
        <translation>Vasteviive</translation>
    </message>
    <message>
        <source>Rolling resistance</source>
        <translation>Vierintävastus</translation>
    </message>
    <message>
        <source>Detection range</source>
        <translation>Kantama</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>As the System</source>
        <translation>Järjestelmän mukaan</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (kielimallin kääntämä)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Kieli</translation>
    </message>
    <message>
        <source>The language changes when Twinlane is next started.</source>
        <translation>Kieli vaihtuu, kun Twinlane seuraavan kerran käynnistetään.</translation>
    </message>
</context>
<context>
    <name>MapDialogs</name>
    <message>
        <source>Grid city</source>
        <translation>Ruutukaupunki</translation>
    </message>
    <message>
        <source>Streets from south to north</source>
        <translation>Katuja etelästä pohjoiseen</translation>
    </message>
    <message>
        <source>Streets from west to east</source>
        <translation>Katuja lännestä itään</translation>
    </message>
    <message>
        <source>Metres between them</source>
        <translation>Katujen väli metreinä</translation>
    </message>
    <message>
        <source>An avenue every so many</source>
        <translation>Pääkatujen väli katuina</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei yhtään</translation>
    </message>
    <message>
        <source>Traffic lights on the avenues</source>
        <translation>Liikennevalot pääkaduilla</translation>
    </message>
    <message>
        <source>Houses</source>
        <translation>Talot</translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation>Vasemmanpuoleinen liikenne</translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation>Tuo OpenStreetMap</translation>
    </message>
    <message>
        <source>Which side of the road does traffic keep to there?</source>
        <translation>Kummalla puolella tietä siellä ajetaan?</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Vasemmalla</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Oikealla</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Avaa &amp;viimeaikainen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tiedosto</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Muokkaa</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Lisää</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Näytä</translation>
    </message>
    <message>
        <source>&amp;Roads</source>
        <translation>Ti&amp;et</translation>
    </message>
    <message>
        <source>&amp;Traffic</source>
        <translation>&amp;Liikenne</translation>
    </message>
    <message>
        <source>&amp;Profiles</source>
        <translation>&amp;Profiilit</translation>
    </message>
    <message>
        <source>Twi&amp;n</source>
        <translation>&amp;Kaksonen</translation>
    </message>
    <message>
        <source>&amp;Simulation</source>
        <translation>&amp;Simulointi</translation>
    </message>
    <message>
        <source>R&amp;un</source>
        <translation>&amp;Ajo</translation>
    </message>
    <message>
        <source>Stud&amp;y</source>
        <translation>Koesa&amp;rja</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>Li&amp;ve</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Ikkuna</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Kieli</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ohje</translation>
    </message>
</context>
<context>
    <name>Models</name>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Small car</source>
        <translation>Pikkuauto</translation>
    </message>
    <message>
        <source>SUV</source>
        <translation>Maasturi</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Pakettiauto</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Kuorma-auto</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bussi</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>Moottoripyörä</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Polkupyörä</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robotti</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Aikuinen</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Lapsi</translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation>Pyörätuoli</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Koira</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Peura</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>Kartio</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>Sulkuaita</translation>
    </message>
    <message>
        <source>Concrete block</source>
        <translation>Betonieste</translation>
    </message>
    <message>
        <source>Bollard</source>
        <translation>Pollari</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Laatikko</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Kontti</translation>
    </message>
</context>
<context>
    <name>Offers</name>
    <message>
        <source>Add: %1</source>
        <translation>Lisää: %1</translation>
    </message>
    <message>
        <source>Make This a Parameter…</source>
        <translation>Tee tästä parametri…</translation>
    </message>
    <message>
        <source>Make a parameter</source>
        <translation>Tee parametri</translation>
    </message>
    <message>
        <source>Use a Parameter</source>
        <translation>Käytä parametria</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Käytä: %1</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Siirrä ylös</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Siirrä alas</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Järjestä</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Nimeä uudelleen…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Monista</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Siirry: %1</translation>
    </message>
    <message>
        <source>Unset</source>
        <translation>Tyhjennä</translation>
    </message>
    <message>
        <source>Unset %1</source>
        <translation>Tyhjennä %1</translation>
    </message>
    <message>
        <source>Type, Limits and Uses</source>
        <translation>Tyyppi, rajat ja käyttö</translation>
    </message>
    <message>
        <source>Choose the Parameter</source>
        <translation>Valitse parametri</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>Nothing to do here</source>
        <translation>Ei toimintoja tässä</translation>
    </message>
</context>
<context>
    <name>Operations</name>
    <message>
        <source>%1 things</source>
        <translation>%1 kohdetta</translation>
    </message>
    <message>
        <source>The copy is not quite its original</source>
        <translation>Kopio ei ole aivan alkuperäisen kaltainen</translation>
    </message>
    <message>
        <source>Pasted: %1.</source>
        <translation>Liitetty: %1.</translation>
    </message>
    <message>
        <source>This also changed %1, which other scenarios may use.</source>
        <translation>Tämä muutti myös tiedostoa %1, jota muut skenaariot voivat käyttää.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Nimeä %1 uudelleen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Poista %1</translation>
    </message>
    <message>
        <source>Deleted %1 and what depended on it. Ctrl+Z brings all back.</source>
        <translation>Poistettiin %1 ja siitä riippuvat osat. Ctrl+Z palauttaa kaiken.</translation>
    </message>
    <message>
        <source>Deleted %1, and with it %2, which cannot be empty.</source>
        <translation>Poistettiin %1 ja samalla %2, joka ei voi olla tyhjä.</translation>
    </message>
    <message>
        <source>Copied %1</source>
        <translation>Kopioitu: %1</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that was copied from a scenario.</source>
        <translation>Leikepöydällä ei ole mitään skenaariosta kopioitua.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Liitä</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Monista %1</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>More</source>
        <translation>Muut</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>At a time</source>
        <translation>Tietyllä hetkellä</translation>
    </message>
    <message>
        <source>the time {rule:time} {value}</source>
        <translation>aika {rule:time} {value}</translation>
    </message>
    <message>
        <source>Distance to an entity</source>
        <translation>Etäisyys toimijaan</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {entityRef}</source>
        <translation>{who} on {rule:distance} {value} päässä toimijasta {entityRef}</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {entityRef}</source>
        <translation>{who} on {rule:distance} {value} päässä toimijasta {entityRef}</translation>
    </message>
    <message>
        <source>Distance to a place</source>
        <translation>Etäisyys paikkaan</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} from {Position}</source>
        <translation>{who} on {rule:distance} {value} päässä kohdasta {Position}</translation>
    </message>
    <message>
        <source>{who} is {rule:distance} {value} of {Position}</source>
        <translation>{who} on {rule:distance} {value} päässä kohdasta {Position}</translation>
    </message>
    <message>
        <source>Reaching a place</source>
        <translation>Paikkaan saapuminen</translation>
    </message>
    <message>
        <source>{who} is within {tolerance} of {Position}</source>
        <translation>{who} on enintään {tolerance} päässä kohdasta {Position}</translation>
    </message>
    <message>
        <source>Time to collision</source>
        <translation>Aika törmäykseen</translation>
    </message>
    <message>
        <source>{who} would hit {target} in {rule} {value}</source>
        <translation>{who} törmäisi {rule} {value} kuluttua ja kohteena on {target}</translation>
    </message>
    <message>
        <source>Time headway</source>
        <translation>Aikaväli</translation>
    </message>
    <message>
        <source>{who} is {rule} {value} behind {entityRef}</source>
        <translation>{who} on {rule} {value} jäljessä toimijasta {entityRef}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>{who} is {rule:speed} {value}</source>
        <translation>{who} kulkee {rule:speed} {value}</translation>
    </message>
    <message>
        <source>After another action or event</source>
        <translation>Toisen toiminnon tai tapahtuman jälkeen</translation>
    </message>
    <message>
        <source>{storyboardElementRef} {state:story}</source>
        <translation>{storyboardElementRef} {state:story}</translation>
    </message>
    <message>
        <source>Speed relative to an entity</source>
        <translation>Nopeus toimijan suhteen</translation>
    </message>
    <message>
        <source>{who} is {rule} {value} faster than {entityRef}</source>
        <translation>{who} on {rule} {value} nopeampi kuin {entityRef}</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Kiihtyvyys</translation>
    </message>
    <message>
        <source>{who} accelerates by {rule} {value}</source>
        <translation>{who} kiihtyy {rule} {value}</translation>
    </message>
    <message>
        <source>Standing still</source>
        <translation>Paikallaan</translation>
    </message>
    <message>
        <source>{who} has stood still for {duration}</source>
        <translation>{who} on ollut paikallaan {duration}</translation>
    </message>
    <message>
        <source>Distance travelled</source>
        <translation>Kuljettu matka</translation>
    </message>
    <message>
        <source>{who} has travelled {value}</source>
        <translation>{who} on kulkenut {value}</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Törmäys</translation>
    </message>
    <message>
        <source>{who} collides with {target}</source>
        <translation>{who} ja {target} törmäävät</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Poissa tieltä</translation>
    </message>
    <message>
        <source>{who} has been off the road for {duration}</source>
        <translation>{who} on ollut poissa tieltä {duration}</translation>
    </message>
    <message>
        <source>At the end of the road</source>
        <translation>Tien lopussa</translation>
    </message>
    <message>
        <source>{who} has been at the end of the road for {duration}</source>
        <translation>{who} on ollut tien lopussa {duration}</translation>
    </message>
    <message>
        <source>Clear lanes</source>
        <translation>Vapaat kaistat</translation>
    </message>
    <message>
        <source>{who} has clear lanes from {distanceBackward} behind to {distanceForward} ahead</source>
        <translation>{who} näkee vapaat kaistat {distanceBackward} taakse ja {distanceForward} eteen</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Kulma</translation>
    </message>
    <message>
        <source>{who} has a {angleType} of {angle} give or take {angleTolerance}</source>
        <translation>{who} on asennossa, jossa {angleType} on {angle} ± {angleTolerance}</translation>
    </message>
    <message>
        <source>Angle relative to an entity</source>
        <translation>Kulma toimijan suhteen</translation>
    </message>
    <message>
        <source>{who} differs from {entityRef} in {angleType} by {angle} give or take {angleTolerance}</source>
        <translation>{who} on toimijaan {entityRef} nähden asennossa, jossa {angleType} on {angle} ± {angleTolerance}</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Muuttuja</translation>
    </message>
    <message>
        <source>the variable {variableRef} is {rule} {value}</source>
        <translation>muuttuja {variableRef} on {rule} {value}</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parametri</translation>
    </message>
    <message>
        <source>the parameter {parameterRef} is {rule} {value}</source>
        <translation>parametri {parameterRef} on {rule} {value}</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Opastin</translation>
    </message>
    <message>
        <source>the signal {name} shows {state}</source>
        <translation>opastin {name} on tilassa {state}</translation>
    </message>
    <message>
        <source>Signal controller&apos;s phase</source>
        <translation>Ohjauskojeen vaihe</translation>
    </message>
    <message>
        <source>the signal controller {trafficSignalControllerRef} is in phase {phase}</source>
        <translation>ohjauskoje {trafficSignalControllerRef} on vaiheessa {phase}</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Kellonaika</translation>
    </message>
    <message>
        <source>the time of day {rule:time} {dateTime}</source>
        <translation>kellonaika {rule:time} {dateTime}</translation>
    </message>
    <message>
        <source>User-defined value</source>
        <translation>Oma arvo</translation>
    </message>
    <message>
        <source>the value named {name} is {rule} {value}</source>
        <translation>arvo nimeltä {name} on {rule} {value}</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>enintään</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>yli</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>vähintään</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>tasan</translation>
    </message>
    <message>
        <source>other than</source>
        <translation>muu kuin</translation>
    </message>
    <message>
        <source>is before</source>
        <translation>on alle</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>on enintään</translation>
    </message>
    <message>
        <source>is past</source>
        <translation>on yli</translation>
    </message>
    <message>
        <source>reaches</source>
        <translation>on vähintään</translation>
    </message>
    <message>
        <source>is exactly</source>
        <translation>on tasan</translation>
    </message>
    <message>
        <source>is other than</source>
        <translation>on muu kuin</translation>
    </message>
    <message>
        <source>slower than</source>
        <translation>hitaammin kuin</translation>
    </message>
    <message>
        <source>no faster than</source>
        <translation>enintään</translation>
    </message>
    <message>
        <source>faster than</source>
        <translation>nopeammin kuin</translation>
    </message>
    <message>
        <source>no slower than</source>
        <translation>vähintään</translation>
    </message>
    <message>
        <source>going exactly</source>
        <translation>tasan</translation>
    </message>
    <message>
        <source>not going exactly</source>
        <translation>muuta nopeutta kuin</translation>
    </message>
    <message>
        <source>within</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>is over</source>
        <translation>on ohi</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>on käynnissä</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>odottaa</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>alkaa</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>päättyy</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>pysäytetään</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>ohitetaan</translation>
    </message>
    <message>
        <source>while this holds</source>
        <translation>tämän pätiessä</translation>
    </message>
    <message>
        <source>as this begins</source>
        <translation>tämän alkaessa</translation>
    </message>
    <message>
        <source>as this ends</source>
        <translation>tämän päättyessä</translation>
    </message>
    <message>
        <source>as this begins or ends</source>
        <translation>tämän alkaessa tai päättyessä</translation>
    </message>
    <message>
        <source>between bodies</source>
        <translation>runkojen välillä</translation>
    </message>
    <message>
        <source>between reference points</source>
        <translation>viitepisteiden välillä</translation>
    </message>
    <message>
        <source>by bodies</source>
        <translation>runkojen mukaan</translation>
    </message>
    <message>
        <source>by reference points</source>
        <translation>viitepisteiden mukaan</translation>
    </message>
    <message>
        <source>along the route</source>
        <translation>reittiä pitkin</translation>
    </message>
    <message>
        <source>in a straight line</source>
        <translation>linnuntietä</translation>
    </message>
    <message>
        <source>oncoming lanes too</source>
        <translation>myös vastakaistat</translation>
    </message>
    <message>
        <source>own direction only</source>
        <translation>vain oma suunta</translation>
    </message>
    <message>
        <source>in any direction</source>
        <translation>joka suuntaan</translation>
    </message>
    <message>
        <source>lengthwise</source>
        <translation>pituussuunnassa</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>sivusuunnassa</translation>
    </message>
    <message>
        <source>on its usual axes</source>
        <translation>oletusakseleilla</translation>
    </message>
    <message>
        <source>by its own axes</source>
        <translation>omilla akseleillaan</translation>
    </message>
    <message>
        <source>along the road</source>
        <translation>tietä pitkin</translation>
    </message>
    <message>
        <source>along the lane</source>
        <translation>kaistaa pitkin</translation>
    </message>
    <message>
        <source>along its trajectory</source>
        <translation>liikerataansa pitkin</translation>
    </message>
    <message>
        <source>by the world&apos;s axes</source>
        <translation>maailman akseleilla</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>pystysuunnassa</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>suunta</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>nyökkäys</translation>
    </message>
    <message>
        <source>roll</source>
        <translation>kallistus</translation>
    </message>
    <message>
        <source>by any route</source>
        <translation>mitä tahansa reittiä</translation>
    </message>
    <message>
        <source>by its own route</source>
        <translation>omaa reittiään</translation>
    </message>
    <message>
        <source>by the shortest route</source>
        <translation>lyhintä reittiä</translation>
    </message>
    <message>
        <source>by the fastest route</source>
        <translation>nopeinta reittiä</translation>
    </message>
    <message>
        <source>by the fewest junctions</source>
        <translation>vähimmin liittymin</translation>
    </message>
    <message>
        <source>any vehicle</source>
        <translation>jokin ajoneuvo</translation>
    </message>
    <message>
        <source>any pedestrian</source>
        <translation>joku jalankulkija</translation>
    </message>
    <message>
        <source>any object</source>
        <translation>jokin esine</translation>
    </message>
    <message>
        <source>any external object</source>
        <translation>jokin ulkoinen kohde</translation>
    </message>
</context>
<context>
    <name>Placing</name>
    <message>
        <source>Vehicle</source>
        <translation>Ajoneuvo</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Jalankulkija</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Esine</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Lisää: %1</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Reitti</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Liikerata</translation>
    </message>
    <message>
        <source>Meet</source>
        <translation>Kohtaa</translation>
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
        <translation>nopeus</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>väli</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>siirtymä</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>kohteet</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>kiihtyvyys</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>siirto</translation>
    </message>
    <message>
        <source>heading error</source>
        <translation>suuntavirhe</translation>
    </message>
    <message>
        <source>indicator</source>
        <translation>vilkku</translation>
    </message>
    <message>
        <source>accelerator</source>
        <translation>kaasu</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>jarru</translation>
    </message>
    <message>
        <source>gear</source>
        <translation>vaihde</translation>
    </message>
    <message>
        <source>steering wheel</source>
        <translation>ohjauspyörä</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>kaarevuus</translation>
    </message>
    <message>
        <source>1/m</source>
        <translation>1/m</translation>
    </message>
    <message>
        <source>running</source>
        <translation>käynnissä</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>kaiut</translation>
    </message>
    <message>
        <source>distance ahead</source>
        <translation>etäisyys eteen</translation>
    </message>
    <message>
        <source>turn rate</source>
        <translation>kääntönopeus</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/s</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Kiihtyvyys</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>Offset in the lane</source>
        <translation>Siirtymä kaistalla</translation>
    </message>
    <message>
        <source>Accelerator</source>
        <translation>Kaasu</translation>
    </message>
    <message>
        <source>Brake</source>
        <translation>Jarru</translation>
    </message>
    <message>
        <source>Steering wheel</source>
        <translation>Ohjauspyörä</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>Vaihde</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Väli</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>Aikaväli</translation>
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
        <translation>%1 ajossa %2</translation>
    </message>
</context>
<context>
    <name>ProfileCommands</name>
    <message>
        <source>Use %1</source>
        <translation>Käytä: %1</translation>
    </message>
    <message>
        <source>New %1</source>
        <translation>%1 (uusi)</translation>
    </message>
    <message>
        <source>Start with the &amp;Built-in Profiles</source>
        <translation>Aloita &amp;valmiista profiileista</translation>
    </message>
    <message>
        <source>&amp;Use a Profiles Catalog…</source>
        <translation>&amp;Käytä profiilikatalogia…</translation>
    </message>
    <message>
        <source>&amp;Export openPASS Output…</source>
        <translation>Vie open&amp;PASS-tuloste…</translation>
    </message>
    <message>
        <source>Edit the S&amp;ystem</source>
        <translation>Muokkaa &amp;järjestelmää</translation>
    </message>
    <message>
        <source>&amp;New Profile</source>
        <translation>&amp;Uusi profiili</translation>
    </message>
    <message>
        <source>New agent</source>
        <translation>Uusi agentti</translation>
    </message>
    <message>
        <source>New driver</source>
        <translation>Uusi kuljettaja</translation>
    </message>
    <message>
        <source>New vehicle</source>
        <translation>Uusi ajoneuvo</translation>
    </message>
    <message>
        <source>New spawner</source>
        <translation>Uusi generaattori</translation>
    </message>
    <message>
        <source>New traffic group</source>
        <translation>Uusi liikenneryhmä</translation>
    </message>
    <message>
        <source>New traffic rules</source>
        <translation>Uusi liikennesäännöstö</translation>
    </message>
</context>
<context>
    <name>ProfileForm</name>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Malli</translation>
    </message>
    <message>
        <source>Edit the system</source>
        <translation>Muokkaa järjestelmää</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponentit</translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation>+ Komponentti</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Anturit</translation>
    </message>
    <message>
        <source>+ Sensor</source>
        <translation>+ Anturi</translation>
    </message>
    <message>
        <source>Profile %1</source>
        <translation>Profiili %1</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Anturi</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profiili</translation>
    </message>
    <message>
        <source>Mounting</source>
        <translation>Asennus</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponentti</translation>
    </message>
    <message>
        <source>What the probabilities lack of 1 is the share of vehicles without it.</source>
        <translation>Se, mitä todennäköisyyksien summa jää alle yhden, on ilman sitä jäävien ajoneuvojen osuus.</translation>
    </message>
    <message>
        <source>Missing sensor %1</source>
        <translation>Puuttuva anturi %1</translation>
    </message>
    <message>
        <source>Sees through</source>
        <translation>Käyttää anturia</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ei käytössä</translation>
    </message>
    <message>
        <source>Used by %1, such as</source>
        <translation>Käyttökohteita %1, kuten</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Käyttökohteet</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiilit</translation>
    </message>
    <message>
        <source>An agent profile draws a driver and a vehicle, and a vehicle draws its components. Select an entity to give it one.</source>
        <translation>Agenttiprofiili arpoo kuljettajan ja ajoneuvon, ja ajoneuvo arpoo komponenttinsa. Valitse toimija antaaksesi sille profiilin.</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Toimija</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Koe</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>rivi %1</translation>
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
        <translation>Poista %1</translation>
    </message>
    <message>
        <source>Deleting %1 takes it away from:</source>
        <translation>Jos %1 poistetaan, se poistuu myös näistä:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Nimeä %1 uudelleen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Monista %1</translation>
    </message>
    <message>
        <source>Delete a connection</source>
        <translation>Poista kytkentä</translation>
    </message>
    <message>
        <source>Delete a sensor</source>
        <translation>Poista anturi</translation>
    </message>
    <message>
        <source>Delete a component</source>
        <translation>Poista komponentti</translation>
    </message>
</context>
<context>
    <name>ProfileWords</name>
    <message>
        <source>Agent</source>
        <translation>Agentti</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Kuljettaja</translation>
    </message>
    <message>
        <source>Vehicle</source>
        <translation>Ajoneuvo</translation>
    </message>
    <message>
        <source>Spawner</source>
        <translation>Generaattori</translation>
    </message>
    <message>
        <source>Traffic group</source>
        <translation>Liikenneryhmä</translation>
    </message>
    <message>
        <source>Traffic rules</source>
        <translation>Liikennesäännöstö</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agentit</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Kuljettajat</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Ajoneuvot</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponentit</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Anturit</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Generaattorit</translation>
    </message>
    <message>
        <source>Traffic groups</source>
        <translation>Liikenneryhmät</translation>
    </message>
    <message>
        <source>Sensor %1</source>
        <translation>Anturi %1</translation>
    </message>
    <message>
        <source>Fitted with</source>
        <translation>Varusteet</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Dependants</source>
        <translation>Riippuvat osat</translation>
    </message>
    <message>
        <source>Deleted with it</source>
        <translation>Poistetaan mukana</translation>
    </message>
    <message>
        <source>Kept, with plain values</source>
        <translation>Säilytetään kiintein arvoin</translation>
    </message>
    <message>
        <source>Other things depend on %1</source>
        <translation>Muut osat riippuvat kohteesta %1</translation>
    </message>
</context>
<context>
    <name>RoadCommands</name>
    <message>
        <source>Join Roads</source>
        <translation>Yhdistä tiet</translation>
    </message>
    <message>
        <source>Make the Grade Even</source>
        <translation>Tasaa pituuskaltevuus</translation>
    </message>
    <message>
        <source>Add Lane on Left</source>
        <translation>Lisää kaista vasemmalle</translation>
    </message>
    <message>
        <source>Add Lane on Right</source>
        <translation>Lisää kaista oikealle</translation>
    </message>
    <message>
        <source>Taper at Start</source>
        <translation>Kavenna alusta</translation>
    </message>
    <message>
        <source>Taper at End</source>
        <translation>Kavenna lopusta</translation>
    </message>
    <message>
        <source>Left-Turn Pocket</source>
        <translation>Vasen kääntökaista</translation>
    </message>
    <message>
        <source>Right-Turn Pocket</source>
        <translation>Oikea kääntökaista</translation>
    </message>
    <message>
        <source>Use Traffic Lights</source>
        <translation>Käytä liikennevaloja</translation>
    </message>
    <message>
        <source>Use Priority Signs</source>
        <translation>Käytä väistämismerkkejä</translation>
    </message>
    <message>
        <source>Rebuild Junction</source>
        <translation>Rakenna liittymä uudelleen</translation>
    </message>
</context>
<context>
    <name>RoadForm</name>
    <message>
        <source>Speed limit</source>
        <translation>Nopeusrajoitus</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>Tie %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>rivi %1</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>It is part of junction %1.</source>
        <translation>Se on osa liittymää %1.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>At its start</source>
        <translation>Alussa</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>Lopussa</translation>
    </message>
    <message>
        <source>Bends</source>
        <translation>Kaarteet</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Säde %1</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>Keskiviiva</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Kaista %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tyyppi</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Leveys</translation>
    </message>
    <message>
        <source>The road&apos;s</source>
        <translation>Tien mukaan</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>Tiemerkintä</translation>
    </message>
    <message>
        <source>Marking on its outer border</source>
        <translation>Ulkoreunan tiemerkintä</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Viiva</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Viivan leveys</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Länsi</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Lounas</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Etelä</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Kaakko</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Itä</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Koillinen</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Pohjoinen</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Luode</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Liittymä %1</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Kulman säde</translation>
    </message>
    <message>
        <source>%1 arm, road %2</source>
        <translation>Haara: %1, tie %2</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Liikennemerkki</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Etuajo-oikeus</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Kärkikolmio</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Liikennevalo</translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation>Suojatie</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Kyllä</translation>
    </message>
</context>
<context>
    <name>RoadOperations</name>
    <message>
        <source>These things could not follow the roads. Undo brings all back.</source>
        <translation>Nämä eivät voineet seurata teitä. Kumoaminen palauttaa kaiken.</translation>
    </message>
    <message>
        <source>Remove the image</source>
        <translation>Poista kuva</translation>
    </message>
    <message>
        <source>Delete from the map</source>
        <translation>Poista kartalta</translation>
    </message>
    <message>
        <source>Select roads or junctions to copy.</source>
        <translation>Valitse kopioitavat tiet tai liittymät.</translation>
    </message>
    <message>
        <source>Copying the roads…</source>
        <translation>Kopioidaan teitä…</translation>
    </message>
</context>
<context>
    <name>RoadSwitch</name>
    <message>
        <source>The project changed while the road was being read, so it keeps its road.</source>
        <translation>Projekti muuttui tietä luettaessa, joten sen tie pysyy ennallaan.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Luetaan: %1…</translation>
    </message>
</context>
<context>
    <name>RobotForm</name>
    <message>
        <source>Beams</source>
        <translation>Säteitä</translation>
    </message>
    <message>
        <source>Bias b</source>
        <translation>Vakiotermi b</translation>
    </message>
    <message>
        <source>Brake torque</source>
        <translation>Jarrumomentti</translation>
    </message>
    <message>
        <source>Control period</source>
        <translation>Säätöjakso</translation>
    </message>
    <message>
        <source>Stops within</source>
        <translation>Pysähtymisraja</translation>
    </message>
    <message>
        <source>Distance error</source>
        <translation>Matkavirhe</translation>
    </message>
    <message>
        <source>Gain m</source>
        <translation>Vahvistus m</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Kerroksia</translation>
    </message>
    <message>
        <source>Limit W</source>
        <translation>Raja W</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Huippunopeus</translation>
    </message>
    <message>
        <source>Steering lock</source>
        <translation>Suurin ohjauskulma</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Vääntö</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Kohina</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Avauskulma</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Jakso</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Kantama</translation>
    </message>
    <message>
        <source>Response delay</source>
        <translation>Vasteviive</translation>
    </message>
    <message>
        <source>Rolling</source>
        <translation>Vierintä</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Raideväli</translation>
    </message>
    <message>
        <source>Turn error</source>
        <translation>Kääntövirhe</translation>
    </message>
    <message>
        <source>Vertical opening</source>
        <translation>Pystyavaus</translation>
    </message>
    <message>
        <source>Wheel radius</source>
        <translation>Pyörän säde</translation>
    </message>
    <message>
        <source>Wheelbase</source>
        <translation>Akseliväli</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Eteenpäin</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Vasemmalle</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ei mitään)</translation>
    </message>
    <message>
        <source>(a new profile)</source>
        <translation>(uusi profiili)</translation>
    </message>
    <message>
        <source>Robot profile</source>
        <translation>Robottiprofiili</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Lisää: %1</translation>
    </message>
    <message>
        <source>Change to: %1</source>
        <translation>Vaihda: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>+ Part</source>
        <translation>+ Osa</translation>
    </message>
</context>
<context>
    <name>RulerMarks</name>
    <message>
        <source>%1, at %2</source>
        <translation>%1, hetkellä %2</translation>
    </message>
    <message>
        <source>The first difference from %1, at %2</source>
        <translation>Ensimmäinen ero ajoon %1, hetkellä %2</translation>
    </message>
    <message>
        <source>Of %1 close crossings in the traffic, only the closest are marked. Zoom in for more.</source>
        <translation>Liikenteen %1 täpärästä risteämisestä on merkitty vain täpärimmät. Näet lisää lähentämällä.</translation>
    </message>
</context>
<context>
    <name>RunWords</name>
    <message>
        <source>Collides with %1 at %2</source>
        <translation>Törmää kohteeseen %1 nopeudella %2</translation>
    </message>
    <message>
        <source>Near miss with %1: %2</source>
        <translation>Läheltä piti, toisena %1: %2</translation>
    </message>
    <message>
        <source>Brakes hard, at %1</source>
        <translation>Jarruttaa voimakkaasti, %1</translation>
    </message>
    <message>
        <source>TTC %1 s</source>
        <translation>TTC %1 s</translation>
    </message>
    <message>
        <source>post-encroachment time %1 s</source>
        <translation>ohitusaikaero (PET) %1 s</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1: nopeudeksi %2</translation>
    </message>
    <message>
        <source>%1 %2 comes in</source>
        <translation>%1 %2 tulee mukaan</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Poista %1</translation>
    </message>
    <message>
        <source>Drive %1</source>
        <translation>Aja itse: %1</translation>
    </message>
    <message>
        <source>All red at junction %1</source>
        <translation>Kokopunainen liittymässä %1</translation>
    </message>
    <message>
        <source>Hold phase %1 at junction %2</source>
        <translation>Pidä vaihe %1 liittymässä %2</translation>
    </message>
</context>
<context>
    <name>ScenarioRows</name>
    <message>
        <source>Parameters %1</source>
        <translation>Parametrit %1</translation>
    </message>
    <message>
        <source>Variables %1</source>
        <translation>Muuttujat %1</translation>
    </message>
    <message>
        <source>Monitors %1</source>
        <translation>Valvojat %1</translation>
    </message>
    <message>
        <source>Signal controllers %1</source>
        <translation>Ohjauskojeet %1</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 on road %2, lane %3</source>
        <translation>%1 tiellä %2, kaistalla %3</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 tiellä %2</translation>
    </message>
    <message>
        <source>x %1, y %2</source>
        <translation>x %1, y %2</translation>
    </message>
    <message>
        <source>a place by %1</source>
        <translation>toimijan %1 lähellä</translation>
    </message>
    <message>
        <source>a place</source>
        <translation>paikka</translation>
    </message>
    <message>
        <source>choose…</source>
        <translation>valitse…</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>kukin joukosta %1</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>jokin joukosta %1</translation>
    </message>
    <message>
        <source>Triggering entities</source>
        <translation>Laukaisevat toimijat</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>paikka</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Kohde</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ei mitään</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, viiveellä %2</translation>
    </message>
    <message>
        <source>%1 (after %2)</source>
        <translation>%1 (viiveellä %2)</translation>
    </message>
    <message>
        <source>{conditionEdge} after {delay}</source>
        <translation>{conditionEdge} viiveellä {delay}</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ja %2</translation>
    </message>
    <message>
        <source>when %1</source>
        <translation>kun %1</translation>
    </message>
    <message>
        <source>%1; or when %2</source>
        <translation>%1; tai kun %2</translation>
    </message>
</context>
<context>
    <name>SettingRows</name>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Lisää arvo</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>Siirry: %1</translation>
    </message>
    <message>
        <source>+ Value</source>
        <translation>+ Arvo</translation>
    </message>
    <message>
        <source>+ %1</source>
        <translation>+ %1</translation>
    </message>
    <message>
        <source>Normalise: they add up to %1</source>
        <translation>Normita: summa on %1</translation>
    </message>
    <message>
        <source>Normalise</source>
        <translation>Normita</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaali</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Log-normaali</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Tasainen</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Eksponentiaalinen</translation>
    </message>
    <message>
        <source>Gamma</source>
        <translation>Gamma</translation>
    </message>
    <message>
        <source>Draw from a Distribution</source>
        <translation>Arvo satunnaisesti jakaumasta</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Kiinteä</translation>
    </message>
    <message>
        <source>Curve of %1</source>
        <translation>Käyrä: %1</translation>
    </message>
    <message>
        <source>about %1 %2</source>
        <translation>noin %1 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>Lisää alkio</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>rivi %1</translation>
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
        <translation>Myös %1</translation>
    </message>
    <message>
        <source>Any of them</source>
        <translation>Jokin niistä</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Kukin niistä</translation>
    </message>
    <message>
        <source>A place</source>
        <translation>Paikka</translation>
    </message>
</context>
<context>
    <name>StudyFiles</name>
    <message>
        <source>Run on Slurm</source>
        <translation>Aja Slurmissa</translation>
    </message>
    <message>
        <source>The project, this folder and Twinlane must have the same paths on every node. The job goes on if you close the window, and giving the same folder again takes it up.</source>
        <translation>Projektin, tämän kansion ja Twinlanen polkujen on oltava samat joka solmussa. Työ jatkuu, vaikka suljet ikkunan, ja pääset siihen takaisin antamalla saman kansion.</translation>
    </message>
    <message>
        <source>Folder for the results</source>
        <translation>Tuloskansio</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tehtäviä</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>sbatch-valitsimet</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>Vie tulokset</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Raportti</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>JUnit XML</source>
        <translation>JUnit XML</translation>
    </message>
    <message>
        <source>Exporting the results…</source>
        <translation>Viedään tuloksia…</translation>
    </message>
    <message>
        <source>Exported the results to %1</source>
        <translation>Tulokset viety: %1</translation>
    </message>
    <message>
        <source>The results were not exported.</source>
        <translation>Tuloksia ei viety.</translation>
    </message>
    <message>
        <source>Export as an OpenSCENARIO distribution</source>
        <translation>Vie OpenSCENARIO-jakaumana</translation>
    </message>
    <message>
        <source>variations</source>
        <translation>muunnelmat</translation>
    </message>
    <message>
        <source>OpenSCENARIO distribution</source>
        <translation>OpenSCENARIO-jakauma</translation>
    </message>
    <message>
        <source>Saved %1. Arms, seeds and criteria are no part of that format.</source>
        <translation>Tallennettu: %1. Haarat, siemenet ja kriteerit eivät kuulu tähän muotoon.</translation>
    </message>
    <message>
        <source>The distribution was not exported.</source>
        <translation>Jakaumaa ei viety.</translation>
    </message>
</context>
<context>
    <name>StudyForm</name>
    <message>
        <source>Study</source>
        <translation>Koesarja</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Ajoja: %1</translation>
    </message>
    <message>
        <source>+ Vary</source>
        <translation>+ Vaihtele</translation>
    </message>
    <message>
        <source>+ Arm to compare</source>
        <translation>+ Vertailuhaara</translation>
    </message>
    <message>
        <source>Add an arm</source>
        <translation>Lisää haara</translation>
    </message>
    <message>
        <source>A run passes if</source>
        <translation>Ajo hyväksytään, jos</translation>
    </message>
    <message>
        <source>+ Criterion</source>
        <translation>+ Kriteeri</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Koesarja: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Sellaisenaan</translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation>Haara %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>There is nothing left to vary. A value&apos;s menu in the inspector makes it a parameter.</source>
        <translation>Vaihdeltavaa ei ole jäljellä. Arvosta saa parametrin sen valikosta ominaisuuspaneelissa.</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>Arvojoukot</translation>
    </message>
    <message>
        <source>in %1 sets</source>
        <translation>%1 joukossa</translation>
    </message>
    <message>
        <source>a; b; c</source>
        <translation>a; b; c</translation>
    </message>
    <message>
        <source>a: weight; …</source>
        <translation>a: paino; …</translation>
    </message>
    <message>
        <source>a..b: weight; …</source>
        <translation>a..b: paino; …</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>Varianssi</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Alku</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Loppu</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Askel</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ajot</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Arvontoja</translation>
    </message>
    <message>
        <source>Seed of the draws</source>
        <translation>Arvontojen siemen</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Siemeniä</translation>
    </message>
    <message>
        <source>End at</source>
        <translation>Loppuaika</translation>
    </message>
    <message>
        <source>as the project</source>
        <translation>kuten projektissa</translation>
    </message>
    <message>
        <source>Measure on</source>
        <translation>Mitattava</translation>
    </message>
    <message>
        <source>the ego</source>
        <translation>ego</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Haara</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>+ Setting</source>
        <translation>+ Asetus</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>on tasan</translation>
    </message>
    <message>
        <source>differs from</source>
        <translation>ei ole</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>on yli</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>on vähintään</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>on alle</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>on enintään</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Raja</translation>
    </message>
    <message>
        <source>Varied</source>
        <translation>Vaihtelee</translation>
    </message>
    <message>
        <source>0, by default</source>
        <translation>0, oletuksena</translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>Run</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Haara</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Siemen</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Arvio</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Syy</translation>
    </message>
    <message>
        <source>End, in s</source>
        <translation>Loppu, s</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Törmäykset</translation>
    </message>
    <message>
        <source>Impact speed, in m/s</source>
        <translation>Törmäysnopeus, m/s</translation>
    </message>
    <message>
        <source>Least TTC, in s</source>
        <translation>Pienin TTC, s</translation>
    </message>
    <message>
        <source>Deceleration, in m/s²</source>
        <translation>Hidastuvuus, m/s²</translation>
    </message>
    <message>
        <source>Variable %1</source>
        <translation>Muuttuja %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>hyväksytty</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>hylätty</translation>
    </message>
    <message>
        <source>error</source>
        <translation>virhe</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>rajattu pois</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Väli</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Luettelo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Tasainen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaali</translation>
    </message>
    <message>
        <source>Log-normal</source>
        <translation>Log-normaali</translation>
    </message>
    <message>
        <source>Poisson</source>
        <translation>Poisson</translation>
    </message>
    <message>
        <source>Weighted list</source>
        <translation>Painotettu luettelo</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogrammi</translation>
    </message>
    <message>
        <source>%1 of %2 fail: %3% (%4% to %5%)</source>
        <translation>%1/%2 hylätty: %3 % (%4–%5 %)</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>missed %1</source>
        <translation>ei täyttynyt: %1</translation>
    </message>
</context>
<context>
    <name>SurveyColumns</name>
    <message>
        <source>pass</source>
        <translation>hyväksytty</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>hylätty</translation>
    </message>
    <message>
        <source>blunder</source>
        <translation>karkea virhe</translation>
    </message>
    <message>
        <source>not placed</source>
        <translation>ei sijoitettu</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1, weak</source>
        <translation>%1, heikko</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>Above map</source>
        <translation>Kartan yllä</translation>
    </message>
    <message>
        <source>The surveyed height minus the map&apos;s surface there, in metres</source>
        <translation>Mitattu korkeus miinus kartan pinta samassa kohdassa, metreinä</translation>
    </message>
    <message>
        <source>off road</source>
        <translation>ei tiellä</translation>
    </message>
    <message>
        <source>Before fit</source>
        <translation>Ennen</translation>
    </message>
    <message>
        <source>From where the map shows the point to where it was surveyed, in metres</source>
        <translation>Matka pisteen paikasta kartalla sen mitattuun paikkaan ennen sovitusta, metreinä</translation>
    </message>
    <message>
        <source>After fit</source>
        <translation>Jälkeen</translation>
    </message>
    <message>
        <source>What would be left of that if the fit were applied</source>
        <translation>Mitä siitä jäisi, jos sovitus otettaisiin käyttöön</translation>
    </message>
    <message>
        <source>Leave-one-out</source>
        <translation>Pois jättäen</translation>
    </message>
    <message>
        <source>The same for a fit without this point</source>
        <translation>Sama sovitukselle ilman tätä pistettä</translation>
    </message>
    <message>
        <source>Worst tape</source>
        <translation>Pahin mitta</translation>
    </message>
    <message>
        <source>The largest error among its distances</source>
        <translation>Sen etäisyyksien suurin virhe</translation>
    </message>
    <message>
        <source>Taped place</source>
        <translation>Mittojen paikka</translation>
    </message>
    <message>
        <source>How far from its coordinates the distances put it, with the 95% uncertainty</source>
        <translation>Kuinka kauas koordinaateistaan etäisyydet sen sijoittavat, ja 95 %:n epävarmuus</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Itä</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Pohjoinen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>landmark</source>
        <translation>maamerkki</translation>
    </message>
    <message>
        <source>With the id of a surveyed point, it is where the map shows that point</source>
        <translation>Jos tunnus on mitatun pisteen, merkki on sen pisteen paikka kartalla</translation>
    </message>
    <message>
        <source>From its point</source>
        <translation>Pisteestään</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Mistä</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Mihin</translation>
    </message>
    <message>
        <source>Taped</source>
        <translation>Mitattu</translation>
    </message>
    <message>
        <source>In the map</source>
        <translation>Kartalla</translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation>Kartta − mitta</translation>
    </message>
</context>
<context>
    <name>SurveyFiles</name>
    <message>
        <source>Import %1</source>
        <translation>Tuo %1</translation>
    </message>
    <message>
        <source>Coordinate System of %1</source>
        <translation>Koordinaatisto: %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Points, marks or distances to import</source>
        <translation>Tuotavat pisteet, merkit tai etäisyydet</translation>
    </message>
    <message>
        <source>Tables and GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;All files (*)</source>
        <translation>Taulukot ja GeoJSON (*.csv *.txt *.tsv *.dat *.geojson *.json);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>The file cannot be imported</source>
        <translation>Tiedostoa ei voi tuoda</translation>
    </message>
    <message>
        <source>The clipboard holds no survey data</source>
        <translation>Leikepöydällä ei ole mittausaineistoa</translation>
    </message>
    <message>
        <source>pasted rows</source>
        <translation>liitetyt rivit</translation>
    </message>
    <message>
        <source>Orthophoto with a world file</source>
        <translation>Ortokuva ja sen world-tiedosto</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;All files (*)</source>
        <translation>Kuvat (*.png *.jpg *.jpeg *.tif *.tiff *.bmp);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>The orthophoto cannot be placed</source>
        <translation>Ortokuvaa ei voi sijoittaa</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>Pistepilvi</translation>
    </message>
    <message>
        <source>Point clouds (*.xyz *.ply *.las *.txt *.pts *.csv);;All files (*)</source>
        <translation>Pistepilvet (*.xyz *.ply *.las *.txt *.pts *.csv);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>The point cloud cannot be read</source>
        <translation>Pistepilveä ei voi lukea</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Vie raportti</translation>
    </message>
    <message>
        <source>%1-alignment</source>
        <translation>%1-kohdistus</translation>
    </message>
    <message>
        <source>Report with a plan</source>
        <translation>Raportti ja kartta</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>The report was not written</source>
        <translation>Raporttia ei kirjoitettu</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Kirjoitettu: %1</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Luetaan: %1…</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Kirjoitetaan raporttia…</translation>
    </message>
</context>
<context>
    <name>SurveyForms</name>
    <message>
        <source>Survey</source>
        <translation>Mittaus</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Surveyed point</source>
        <translation>Mitattu piste</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Merkit</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Merkki</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Etäisyydet</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Etäisyys</translation>
    </message>
    <message>
        <source>Orthophoto</source>
        <translation>Ortokuva</translation>
    </message>
    <message>
        <source>Point cloud</source>
        <translation>Pistepilvi</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Sijainti</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Sovitus</translation>
    </message>
    <message>
        <source>Tape held</source>
        <translation>Nauhan asento</translation>
    </message>
    <message>
        <source>Tape precision</source>
        <translation>Nauhan tarkkuus</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Korkeussiirtymä</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Itä</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Pohjoinen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Mistä</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Mihin</translation>
    </message>
    <message>
        <source>Taped</source>
        <translation>Mitattu</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tiedosto</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Peittävyys</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Tolerances</source>
        <translation>Toleranssit</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Menetelmä</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>Koordinaatistossa %1</translation>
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
        <translation>mitattu %1 · kartta %2</translation>
    </message>
    <message>
        <source>%1–%2 %3 (%4)</source>
        <translation>%1–%2 %3 (%4)</translation>
    </message>
    <message>
        <source>%1 blunder %2</source>
        <translation>%1 karkea virhe %2</translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation>%1 poikkeaa %2</translation>
    </message>
    <message>
        <source>%1 height %2</source>
        <translation>%1 korkeus %2</translation>
    </message>
</context>
<context>
    <name>SystemForm</name>
    <message>
        <source>Ranks: the highest wins</source>
        <translation>Järjestys: suurin voittaa</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Kirjasto</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ajoitus</translation>
    </message>
    <message>
        <source>Offset, in ms</source>
        <translation>Siirtymä, ms</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parametrit</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Kytkentä</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Mihin</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Mistä</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>Komponentti</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Tulo</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Lähtö</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Järjestelmä</translation>
    </message>
    <message>
        <source>In the Signal flow tab, click a component or a connection to edit it, and drag from an output to an input to connect them.</source>
        <translation>Muokkaa komponenttia tai kytkentää napsauttamalla sitä Signaalivuo-välilehdellä. Kytke vetämällä lähdöstä tuloon.</translation>
    </message>
    <message>
        <source>+ Component</source>
        <translation>+ Komponentti</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>never starts: %1</source>
        <translation>ei ala koskaan: %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Skenaario</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Väliintulot</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>lane %1 · s %2 m</source>
        <translation>kaista %1 · s %2 m</translation>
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
        <translation>Lisää perustyyppi</translation>
    </message>
    <message>
        <source>A focus needs a scenario entity that is not one already.</source>
        <translation>Fokus tarvitsee skenaarion toimijan, joka ei vielä ole fokus.</translation>
    </message>
    <message>
        <source>Add a focus</source>
        <translation>Lisää fokus</translation>
    </message>
    <message>
        <source>Clear the heat map</source>
        <translation>Tyhjennä lämpökartta</translation>
    </message>
    <message>
        <source>Add traffic, and select a junction where its streams cross.</source>
        <translation>Lisää liikennettä ja valitse liittymä, jossa sen virrat risteävät.</translation>
    </message>
    <message>
        <source>Add an &amp;Archetype</source>
        <translation>Lisää &amp;perustyyppi</translation>
    </message>
    <message>
        <source>Add a F&amp;ocus</source>
        <translation>Lisää &amp;fokus</translation>
    </message>
    <message>
        <source>&amp;Clear the Heat Map</source>
        <translation>&amp;Tyhjennä lämpökartta</translation>
    </message>
    <message>
        <source>Switch Signals On</source>
        <translation>Kytke valot päälle</translation>
    </message>
    <message>
        <source>Switch signals on</source>
        <translation>Kytke valot päälle</translation>
    </message>
    <message>
        <source>Switch Signals Off</source>
        <translation>Kytke valot pois</translation>
    </message>
    <message>
        <source>Switch signals off</source>
        <translation>Kytke valot pois</translation>
    </message>
    <message>
        <source>Back to Inferred</source>
        <translation>Palauta päätelty</translation>
    </message>
    <message>
        <source>Remove a signal plan</source>
        <translation>Poista valo-ohjelma</translation>
    </message>
    <message>
        <source>Road or Junction</source>
        <translation>Tie tai liittymä</translation>
    </message>
    <message>
        <source>Select the road or junction that the lane is part of</source>
        <translation>Valitse tie tai liittymä, johon kaista kuuluu</translation>
    </message>
</context>
<context>
    <name>TrafficForm</name>
    <message>
        <source>Heat map</source>
        <translation>Lämpökartta</translation>
    </message>
    <message>
        <source>Dabs: %1</source>
        <translation>Läiskiä: %1</translation>
    </message>
    <message>
        <source>Wandering traffic prefers hot lanes and avoids cold ones.</source>
        <translation>Kiertelevä liikenne suosii kuumia kaistoja ja välttää kylmiä.</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>Taustaliikenne</translation>
    </message>
    <message>
        <source>Junction %1</source>
        <translation>Liittymä %1</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Opastimet</translation>
    </message>
    <message>
        <source>Traffic waits at an obstacle of up to 30 s. At a longer one, or a closure, it merges or reroutes.</source>
        <translation>Liikenne odottaa enintään 30 s kestävän esteen takana. Pidemmän esteen tai sulun kohdalla se vaihtaa kaistaa tai reittiä.</translation>
    </message>
    <message>
        <source>The XML source has the inputs, each with its time after the beginning.</source>
        <translation>Syötteet ovat XML-lähteessä, kukin alusta lasketun aikansa kanssa.</translation>
    </message>
    <message>
        <source>The lights begin to change 3 s after it begins. Phase 0 is all red.</source>
        <translation>Valot alkavat vaihtua 3 s alun jälkeen. Vaihe 0 on kokopunainen.</translation>
    </message>
    <message>
        <source>These vehicles come on top of those that wander.</source>
        <translation>Nämä ajoneuvot tulevat kiertelevien lisäksi.</translation>
    </message>
    <message>
        <source>The level of detail is high within Near of the entity, and low beyond Far.</source>
        <translation>Tarkkuus on suuri Lähellä-rajan sisällä toimijasta ja pieni Kaukana-rajan takana.</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Loppuun asti</translation>
    </message>
    <message>
        <source>Parked, in %</source>
        <translation>Pysäköityjä, %</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>Set a number, and the roads fill with traffic that reacts to the scenario.</source>
        <translation>Anna määrä, niin tiet täyttyvät liikenteellä, joka reagoi skenaarioon.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ajo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automaattinen</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Koostumus</translation>
    </message>
    <message>
        <source>Shares are in per cent if those of a group add up to 100, and otherwise in proportion.</source>
        <translation>Osuudet ovat prosentteja, jos ryhmän summa on 100, ja muuten suhdelukuja.</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Ajoneuvot</translation>
    </message>
    <message>
        <source>Pedestrians</source>
        <translation>Jalankulkijat</translation>
    </message>
    <message>
        <source>Archetype</source>
        <translation>Perustyyppi</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Nopeusrajoitus</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Käännös</translation>
    </message>
    <message>
        <source>Right of way</source>
        <translation>Etuajo-oikeus</translation>
    </message>
    <message>
        <source>Signal group</source>
        <translation>Opastinryhmä</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konfliktit</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>Pysäköintipaikat</translation>
    </message>
    <message>
        <source>No signals are at work here. Traffic goes by right of way.</source>
        <translation>Tässä ei ole valo-ohjausta. Liikenne noudattaa väistämissääntöjä.</translation>
    </message>
    <message>
        <source>The signals follow your plan.</source>
        <translation>Opastimet noudattavat ohjelmaasi.</translation>
    </message>
    <message>
        <source>The signals follow an inferred plan.</source>
        <translation>Opastimet noudattavat pääteltyä ohjelmaa.</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Vaihe %1</translation>
    </message>
</context>
<context>
    <name>TrafficRows</name>
    <message>
        <source>Mix %1</source>
        <translation>Koostumus %1</translation>
    </message>
    <message>
        <source>Vehicles %1</source>
        <translation>Ajoneuvot %1</translation>
    </message>
    <message>
        <source>Pedestrians %1</source>
        <translation>Jalankulkijat %1</translation>
    </message>
    <message>
        <source>Focus on %1</source>
        <translation>Fokus: %1</translation>
    </message>
    <message>
        <source>Flow from %1 to %2</source>
        <translation>Virta %1 → %2</translation>
    </message>
    <message>
        <source>%1 on %2 at %3</source>
        <translation>%1: %2, hetkellä %3</translation>
    </message>
    <message>
        <source>No signals at %1</source>
        <translation>Ei valoja: %1</translation>
    </message>
    <message>
        <source>Signal plan at %1</source>
        <translation>Valo-ohjelma: %1</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Lämpökartta</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Liikenne</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a time and what happens</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Väliintulot</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Kirjanmerkit</translation>
    </message>
</context>
<context>
    <name>TrafficTracks</name>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Locks on %1</source>
        <translation>Varaukset: %1</translation>
    </message>
    <message>
        <source>Secondary locks</source>
        <translation>Toissijaiset varaukset</translation>
    </message>
    <message>
        <source>Locks in the junction ahead</source>
        <translation>Seuraavan liittymän varaukset</translation>
    </message>
    <message>
        <source>Blockages</source>
        <translation>Tukokset</translation>
    </message>
    <message>
        <source>%1 on road %2</source>
        <translation>%1 tiellä %2</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Virrat</translation>
    </message>
    <message>
        <source>%1 per hour from road %2 to road %3</source>
        <translation>%1 tunnissa tieltä %2 tielle %3</translation>
    </message>
</context>
<context>
    <name>TrafficWords</name>
    <message>
        <source>red</source>
        <translation>punainen</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>keltainen</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vihreä</translation>
    </message>
    <message>
        <source>Straight on</source>
        <translation>Suoraan</translation>
    </message>
    <message>
        <source>Round the kerb</source>
        <translation>Reunan puolelle</translation>
    </message>
    <message>
        <source>Across traffic</source>
        <translation>Vastakaistan yli</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Kärkikolmio</translation>
    </message>
    <message>
        <source>No sign</source>
        <translation>Ei merkkiä</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Etuajo-oikeus</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Kaista</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Yhdyskaista</translation>
    </message>
    <message>
        <source>Sidewalk</source>
        <translation>Jalkakäytävä</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Suojatie</translation>
    </message>
    <message>
        <source>Road %1 · ahead</source>
        <translation>Tie %1 · suoraan</translation>
    </message>
    <message>
        <source>Road %1 · across traffic</source>
        <translation>Tie %1 · vastakaistan yli</translation>
    </message>
    <message>
        <source>Road %1 · walk</source>
        <translation>Tie %1 · jalankulku</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>Sulku</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>Free to go</source>
        <translation>Tie vapaa</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>Seuraa</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Opastin</translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation>Stop-merkki</translation>
    </message>
    <message>
        <source>Waiting for a lock</source>
        <translation>Odottaa varausta</translation>
    </message>
    <message>
        <source>Giving way</source>
        <translation>Väistää</translation>
    </message>
    <message>
        <source>No room beyond the junction</source>
        <translation>Ei tilaa liittymän takana</translation>
    </message>
    <message>
        <source>Must change lanes</source>
        <translation>Vaihdettava kaistaa</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Pysäköi</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Kolaroinut</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Invalidated by a blockage</source>
        <translation>Mitätöity tukoksen vuoksi</translation>
    </message>
    <message>
        <source>Invalidated by an intervention</source>
        <translation>Mitätöity väliintulon vuoksi</translation>
    </message>
    <message>
        <source>Invalidated: %1 is in the way</source>
        <translation>Mitätöity: %1 on edessä</translation>
    </message>
    <message>
        <source>Invalidated: %1 has crashed</source>
        <translation>Mitätöity: %1 on kolaroinut</translation>
    </message>
    <message>
        <source>Invalidated: %1 brakes or merges ahead</source>
        <translation>Mitätöity: %1 jarruttaa tai liittyy edessä</translation>
    </message>
    <message>
        <source>Invalidated: %1 holds a lock longer</source>
        <translation>Mitätöity: %1 pitää varausta pidempään</translation>
    </message>
    <message>
        <source>Plans again: %1 released a lock</source>
        <translation>Suunnittelee uudelleen: %1 vapautti varauksen</translation>
    </message>
    <message>
        <source>another</source>
        <translation>toinen</translation>
    </message>
    <message>
        <source>Junction %1, crossing</source>
        <translation>Liittymä %1, suojatie</translation>
    </message>
    <message>
        <source>Road %1, crossing</source>
        <translation>Tie %1, suojatie</translation>
    </message>
    <message>
        <source>Junction %1, road %2</source>
        <translation>Liittymä %1, tie %2</translation>
    </message>
    <message>
        <source>Road %1, lane %2</source>
        <translation>Tie %1, kaista %2</translation>
    </message>
    <message>
        <source>J%1 · %2</source>
        <translation>L%1 · %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>jalankulku</translation>
    </message>
</context>
<context>
    <name>TriggerHandles</name>
    <message>
        <source>Triggers at %1 m</source>
        <translation>Laukeaa etäisyydellä %1 m</translation>
    </message>
    <message>
        <source>Change a trigger&apos;s distance</source>
        <translation>Muuta laukaisimen etäisyyttä</translation>
    </message>
    <message>
        <source>The trigger&apos;s place</source>
        <translation>Laukaisimen paikka</translation>
    </message>
    <message>
        <source>Move a trigger&apos;s place</source>
        <translation>Siirrä laukaisimen paikkaa</translation>
    </message>
    <message>
        <source>Fires with %1 here, at %2</source>
        <translation>Laukeaa, kun %1 on tässä, hetkellä %2</translation>
    </message>
</context>
<context>
    <name>Usage</name>
    <message>
        <source>A scenario editor and visualizer.</source>
        <translation>Skenaarioiden muokkaus- ja visualisointiohjelma.</translation>
    </message>
    <message>
        <source>A .twinlane, .xosc or .xodr file, or a .tlrec recording.</source>
        <translation>.twinlane-, .xosc- tai .xodr-tiedosto tai .tlrec-tallenne.</translation>
    </message>
    <message>
        <source>Fill the roads with N ambient vehicles.</source>
        <translation>Lisää teille N taustaliikenteen ajoneuvoa.</translation>
    </message>
    <message>
        <source>Add N ambient pedestrians.</source>
        <translation>Lisää N taustaliikenteen jalankulkijaa.</translation>
    </message>
    <message>
        <source>The seed of the run&apos;s random numbers.</source>
        <translation>Ajon satunnaislukujen siemen.</translation>
    </message>
    <message>
        <source>Put the playhead at T seconds.</source>
        <translation>Aseta toistokohta T sekuntiin.</translation>
    </message>
    <message>
        <source>Select this entity, ambient agent, story element or road.</source>
        <translation>Valitse tämä toimija, taustaliikenteen agentti, tarinan osa tai tie.</translation>
    </message>
    <message>
        <source>Start in this workspace: roads, scenario, profiles or twin.</source>
        <translation>Aloita tässä työtilassa: roads, scenario, profiles tai twin.</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation>Ikkunan koko pikseleinä.</translation>
    </message>
    <message>
        <source>Save a picture of the window once it is ready, and exit.</source>
        <translation>Tallenna kuva ikkunasta, kun se on valmis, ja lopeta.</translation>
    </message>
    <message>
        <source>Make the picture of the viewport alone.</source>
        <translation>Ota kuva pelkästä näkymästä.</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>vain yhden tiedoston voi avata</translation>
    </message>
    <message>
        <source>--time wants a number of seconds, not &apos;%1&apos;</source>
        <translation>--time vaatii sekuntimäärän, ei arvoa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>--size wants something like 1600x900, not &apos;%1&apos;</source>
        <translation>--size vaatii koon, kuten 1600x900, ei arvoa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>--workspace wants roads, scenario, profiles or twin, not &apos;%1&apos;</source>
        <translation>--workspace vaatii arvon roads, scenario, profiles tai twin, ei arvoa &apos;%1&apos;</translation>
    </message>
    <message>
        <source>--viewport-only needs --screenshot and a file</source>
        <translation>--viewport-only vaatii valitsimen --screenshot ja tiedoston</translation>
    </message>
    <message>
        <source>--%1 wants a whole number from 0 to %2, not &apos;%3&apos;</source>
        <translation>--%1 vaatii kokonaisluvun väliltä 0–%2, ei arvoa &apos;%3&apos;</translation>
    </message>
    <message>
        <source>--%1 needs a file</source>
        <translation>--%1 vaatii tiedoston</translation>
    </message>
    <message>
        <source>Use this language, whatever the settings say: en, de or fi.</source>
        <translation>Käytä tätä kieltä asetuksista riippumatta: en, de tai fi.</translation>
    </message>
    <message>
        <source>--language wants en, de or fi, not &apos;%1&apos;</source>
        <translation>--language vaatii arvon en, de tai fi, ei arvoa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Origin</source>
        <translation>Lähtöpaikka</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Määränpää</translation>
    </message>
    <message>
        <source>%1 · collision</source>
        <translation>%1 · törmäys</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an agent in another run</comment>
        <translation>%1 ajossa %2</translation>
    </message>
    <message>
        <source>Real %1</source>
        <translation>Oikea %1</translation>
    </message>
    <message>
        <source>Closure</source>
        <translation>Sulku</translation>
    </message>
    <message>
        <source>Blockage</source>
        <translation>Tukos</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Peruutetaan…</translation>
    </message>
</context>
<context>
    <name>WayHandles</name>
    <message>
        <source>No way leads here</source>
        <translation>Tänne ei pääse</translation>
    </message>
    <message>
        <source>Change a trajectory&apos;s time</source>
        <translation>Muuta liikeradan aikaa</translation>
    </message>
    <message>
        <source>Waypoint %1</source>
        <translation>Reittipiste %1</translation>
    </message>
    <message>
        <source>Move a waypoint</source>
        <translation>Siirrä reittipistettä</translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation>Piste %1</translation>
    </message>
    <message>
        <source>Move a trajectory&apos;s point</source>
        <translation>Siirrä liikeradan pistettä</translation>
    </message>
    <message>
        <source>It is here when %1 arrives</source>
        <translation>Se on tässä, kun %1 saapuu</translation>
    </message>
    <message>
        <source>Where %1 arrives</source>
        <translation>Tähän %1 saapuu</translation>
    </message>
    <message>
        <source>Move a meeting&apos;s place</source>
        <translation>Siirrä kohtaamispaikkaa</translation>
    </message>
</context>
<context>
    <name>WeatherForm</name>
    <message>
        <source>Weather</source>
        <translation>Sää</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Alussa</translation>
    </message>
    <message>
        <source>It shortens the sensors&apos; range and lowers the grip. To change it later in the run, right-click the Scenario track.</source>
        <translation>Sää lyhentää anturien kantamaa ja heikentää pitoa. Muuta sitä myöhemmin ajossa napsauttamalla Skenaario-raitaa oikealla.</translation>
    </message>
    <message>
        <source>Fog visibility</source>
        <translation>Näkyvyys sumussa</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>Ei sumua</translation>
    </message>
    <message>
        <source>Road friction</source>
        <translation>Tien kitka</translation>
    </message>
    <message>
        <source>%1, by the weather</source>
        <translation>%1, sään mukaan</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Selkeä</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>Vesisade</translation>
    </message>
    <message>
        <source>Downpour</source>
        <translation>Kaatosade</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Sumu</translation>
    </message>
    <message>
        <source>Snowfall</source>
        <translation>Lumisade</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <translation>Lumimyrsky</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Jää</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Esiasetus</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Oma</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Kellonaika</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Päivänvalo</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei sadetta</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>Lumi</translation>
    </message>
    <message>
        <source>Precipitation</source>
        <translation>Sade</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Voimakkuus</translation>
    </message>
    <message>
        <source>%1, ice from frost</source>
        <translation>%1, pakkasen jäätä</translation>
    </message>
</context>
<context>
    <name>WhyAgents</name>
    <message>
        <source>%1 stops for a signal.</source>
        <translation>%1 pysähtyy valoihin.</translation>
    </message>
    <message>
        <source>the signal at junction %1</source>
        <translation>liittymän %1 opastin</translation>
    </message>
    <message>
        <source>%1 will not get through %2 on this green.</source>
        <translation>%1 ei ehdi läpi, ennen kuin %2 vaihtuu vihreästä.</translation>
    </message>
    <message>
        <source>%1 stops for %2, which never turns green.</source>
        <translation>%1 pysähtyy, sillä %2 ei koskaan vaihdu vihreäksi.</translation>
    </message>
    <message>
        <source>%1 stops for %2, which turns green at %3.</source>
        <translation>%1 pysähtyy, sillä %2 vaihtuu vihreäksi vasta hetkellä %3.</translation>
    </message>
    <message>
        <source>%1 is heading for %2, which turns green at %3.</source>
        <translation>%1 lähestyy valoja, ja %2 vaihtuu vihreäksi hetkellä %3.</translation>
    </message>
    <message>
        <source>%1 must change lanes, and waits for a gap.</source>
        <translation>%1 joutuu vaihtamaan kaistaa ja odottaa väliä.</translation>
    </message>
    <message>
        <source>%1 brakes for something in its way.</source>
        <translation>%1 jarruttaa, koska sen tiellä on jotakin.</translation>
    </message>
    <message>
        <source>the closure</source>
        <translation>sulku</translation>
    </message>
    <message>
        <source>the obstacle</source>
        <translation>este</translation>
    </message>
    <message>
        <source>%1 waits for a gap in the next lane, to get round %2.</source>
        <translation>%1 odottaa väliä viereisellä kaistalla, koska edessä on %2.</translation>
    </message>
    <message>
        <source>%1 is held up by %2.</source>
        <translation>%1 ei pääse etenemään, koska edessä on %2.</translation>
    </message>
    <message>
        <source>That ends at %1.</source>
        <translation>Se päättyy hetkellä %1.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 on %2.</translation>
    </message>
    <message>
        <source>driven by hand</source>
        <translation>käsiohjauksessa</translation>
    </message>
    <message>
        <source>%1 has been %2.</source>
        <translation>%1 on %2.</translation>
    </message>
    <message>
        <source>set to %1</source>
        <translation>asetettu nopeuteen %1</translation>
    </message>
    <message>
        <source>%1 stands, with nothing in its way.</source>
        <translation>%1 seisoo, vaikka sen tiellä ei ole mitään.</translation>
    </message>
    <message>
        <source>%1 has nothing in its way.</source>
        <translation>%1 saa kulkea esteettä.</translation>
    </message>
    <message>
        <source>%1 stands behind %2.</source>
        <translation>%1 seisoo, ja sen edessä on %2.</translation>
    </message>
    <message>
        <source>%1 follows %2.</source>
        <translation>%1 seuraa edellä kulkevaa, joka on %2.</translation>
    </message>
    <message>
        <source>%1 stops for a stop sign.</source>
        <translation>%1 pysähtyy stop-merkille.</translation>
    </message>
    <message>
        <source>%1 waits for a lock that %2 holds on its way.</source>
        <translation>%1 odottaa, koska %2 pitää varausta sen reitillä.</translation>
    </message>
    <message>
        <source>%1 waits for a gap: %2 has the right of way.</source>
        <translation>%1 odottaa väliä: %2 on etuajo-oikeutettu.</translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room behind %2.</source>
        <translation>%1 pitää liittymän vapaana: edessä on %2, jonka taakse ei mahdu.</translation>
    </message>
    <message>
        <source>%1 keeps the junction clear: there is no room beyond it.</source>
        <translation>%1 pitää liittymän vapaana: sen takana ei ole tilaa.</translation>
    </message>
    <message>
        <source>%1 is parking, or parked.</source>
        <translation>%1 pysäköi tai on pysäköity.</translation>
    </message>
    <message>
        <source>%1 has crashed.</source>
        <translation>%1 on kolaroinut.</translation>
    </message>
    <message>
        <source>It</source>
        <translation>Se</translation>
    </message>
    <message>
        <source>So they wait for each other in a ring.</source>
        <translation>Ne siis odottavat toisiaan kehässä.</translation>
    </message>
    <message>
        <source>%1 and %2 collide at %3.</source>
        <translation>%1 ja %2 törmäävät nopeudella %3.</translation>
    </message>
    <message>
        <source>At their speeds, %1 and %2 would collide in %3&#xa0;s.</source>
        <translation>Näillä nopeuksilla %1 ja %2 törmäisivät %3 sekunnin kuluttua.</translation>
    </message>
    <message>
        <source>%1 and %2 cross the same spot %3&#xa0;s apart.</source>
        <translation>%1 ja %2 ylittävät saman kohdan %3 sekunnin välein.</translation>
    </message>
    <message>
        <source>%1: %2, at %3</source>
        <translation>%1: %2, nopeus %3</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ei ole</translation>
    </message>
    <message>
        <source>Gap %1 m, headway %2, TTC %3</source>
        <translation>Väli %1 m, aikaväli %2, TTC %3</translation>
    </message>
    <message>
        <source>They are not both in the scene.</source>
        <translation>Ne eivät ole molemmat mukana.</translation>
    </message>
    <message>
        <source>%1 slows down for a lock that %2 holds on its way.</source>
        <translation>%1 hidastaa, koska %2 pitää varausta sen reitillä.</translation>
    </message>
    <message>
        <source>%1 slows down: %2 has the right of way.</source>
        <translation>%1 hidastaa: %2 on etuajo-oikeutettu.</translation>
    </message>
    <message>
        <source>%1 is held back by %2, through %3 more.</source>
        <translation>%1 odottaa, ja syynä on %2. Välissä on %3 muuta.</translation>
    </message>
    <message>
        <source>%1 is speeding up.</source>
        <translation>%1 kiihdyttää.</translation>
    </message>
    <message>
        <source>%1 has waited for a gap, and now goes first.</source>
        <translation>%1 on odottanut väliä ja menee nyt ensin.</translation>
    </message>
    <message>
        <source>%1 slows down for a bend.</source>
        <translation>%1 hidastaa mutkaan.</translation>
    </message>
    <message>
        <source>%1 slows down for a lower speed limit.</source>
        <translation>%1 hidastaa alemman nopeusrajoituksen vuoksi.</translation>
    </message>
    <message>
        <source>%1 brakes, for a cause that its plan has not noted.</source>
        <translation>%1 jarruttaa syystä, jota suunnitelmaan ei ole kirjattu.</translation>
    </message>
</context>
<context>
    <name>WhyComponents</name>
    <message>
        <source>Its sensors report nothing.</source>
        <translation>Sen anturit eivät ilmoita mitään.</translation>
    </message>
    <message>
        <source>Nothing that it sees would be hit within %1 s.</source>
        <translation>Se ei osuisi mihinkään näkemäänsä %1 sekunnissa.</translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, below %3 s.</source>
        <translation>TTC kohteeseen %1 on %2 s, alle %3 s.</translation>
    </message>
    <message>
        <source>TTC with %1 is %2 s, not below %3 s.</source>
        <translation>TTC kohteeseen %1 on %2 s, ei alle %3 s.</translation>
    </message>
    <message>
        <source>It sees a free road, and aims at %1.</source>
        <translation>Se näkee vapaan tien ja tavoittelee nopeutta %1.</translation>
    </message>
    <message>
        <source>It follows %1 at %2 m.</source>
        <translation>Se seuraa kohdetta %1 etäisyydellä %2 m.</translation>
    </message>
    <message>
        <source>The vehicle is in no lane.</source>
        <translation>Ajoneuvo ei ole millään kaistalla.</translation>
    </message>
    <message>
        <source>It needs %1, and the speed is %2.</source>
        <translation>Se vaatii nopeuden %1, ja nopeus on %2.</translation>
    </message>
    <message>
        <source>The indicator is on.</source>
        <translation>Vilkku on päällä.</translation>
    </message>
    <message>
        <source>The vehicle drifts %1 m from the lane&apos;s centre, and it allows %2 m.</source>
        <translation>Ajoneuvo ajautuu %1 m kaistan keskeltä, ja sallittu on %2 m.</translation>
    </message>
    <message>
        <source>%1 is off: its profile or a command of the scenario has to switch it on.</source>
        <translation>%1 on pois päältä: profiilin tai skenaarion komennon on kytkettävä se päälle.</translation>
    </message>
    <message>
        <source>%1 is off, by a command of the scenario.</source>
        <translation>%1 on pois päältä skenaarion komennosta.</translation>
    </message>
    <message>
        <source>%1 is armed, not acting.</source>
        <translation>%1 on viritetty, ei toiminnassa.</translation>
    </message>
    <message>
        <source>%1 is acting.</source>
        <translation>%1 on toiminnassa.</translation>
    </message>
    <message>
        <source>%1 is acting, but another has control.</source>
        <translation>%1 on toiminnassa, mutta toinen ohjaa.</translation>
    </message>
    <message>
        <source>A command of the scenario keeps it from acting.</source>
        <translation>Skenaarion komento estää sitä toimimasta.</translation>
    </message>
    <message>
        <source>It is in sight, but the report takes %1 s.</source>
        <translation>Se on näkyvissä, mutta ilmoitus kestää %1 s.</translation>
    </message>
    <message>
        <source>It is in sight, but the sensor has failed this time.</source>
        <translation>Se on näkyvissä, mutta anturi ei tällä kertaa toiminut.</translation>
    </message>
    <message>
        <source>It is hidden behind %1.</source>
        <translation>Sen peittää %1.</translation>
    </message>
    <message>
        <source>Only %1% of it is in sight.</source>
        <translation>Siitä näkyy vain %1 %.</translation>
    </message>
    <message>
        <source>It is %1 m away, and the range is %2 m.</source>
        <translation>Etäisyys siihen on %1 m ja kantama %2 m.</translation>
    </message>
    <message>
        <source>It is %1° to the left, and the cone ends at %2°.</source>
        <translation>Se on %1° vasemmalla, ja keila päättyy kulmaan %2°.</translation>
    </message>
    <message>
        <source>It is %1° to the right, and the cone ends at %2°.</source>
        <translation>Se on %1° oikealla, ja keila päättyy kulmaan %2°.</translation>
    </message>
    <message>
        <source>It is on another level, or the scenario hides it from sensors.</source>
        <translation>Se on eri tasolla, tai skenaario piilottaa sen antureilta.</translation>
    </message>
    <message>
        <source>In control: %1</source>
        <translation>Ohjaamassa: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 detects %2.</source>
        <translation>%1 havaitsee kohteen %2.</translation>
    </message>
    <message>
        <source>%1 does not detect %2.</source>
        <translation>%1 ei havaitse kohdetta %2.</translation>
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
        <translation>Poista reuna</translation>
    </message>
    <message>
        <source>Drop a condition&apos;s edge</source>
        <translation>Poista ehdon reuna</translation>
    </message>
    <message>
        <source>Met at %1.</source>
        <translation>Täyttyy hetkellä %1.</translation>
    </message>
    <message>
        <source>It cannot be simulated, so it is never met.</source>
        <translation>Sitä ei voi simuloida, joten se ei täyty koskaan.</translation>
    </message>
    <message>
        <source>There is never anything to measure: an entity is absent, is not ahead or closing in, or has no road to the other.</source>
        <translation>Mitattavaa ei ole koskaan: toimija puuttuu, ei ole edellä tai lähestymässä, tai siltä ei ole tietä toisen luo.</translation>
    </message>
    <message>
        <source>Never true. It comes closest at %1, with %2 against %3.</source>
        <translation>Ei koskaan tosi. Lähimpänä hetkellä %1: arvo %2, raja %3.</translation>
    </message>
    <message>
        <source>Never true. See %1.</source>
        <translation>Ei koskaan tosi. Katso %1.</translation>
    </message>
    <message>
        <source>Never true.</source>
        <translation>Ei koskaan tosi.</translation>
    </message>
    <message>
        <source>It is true already at %1, when it is first looked at, so its rising edge never comes. %2</source>
        <translation>Se on tosi jo ensi tarkistuksessa hetkellä %1, joten nousevaa reunaa ei tule. %2</translation>
    </message>
    <message>
        <source>It is true from %1 on and stays so, so its falling edge never comes. %2</source>
        <translation>Se on tosi hetkestä %1 alkaen ja pysyy totena, joten laskevaa reunaa ei tule. %2</translation>
    </message>
    <message>
        <source>Met at %1, but its delay of %2 is not over in time.</source>
        <translation>Täyttyy hetkellä %1, mutta sen viive %2 ei ehdi kulua.</translation>
    </message>
    <message>
        <source>“%1”:</source>
        <translation>”%1”:</translation>
    </message>
    <message>
        <source>Now %1 against %2: true</source>
        <translation>Nyt %1, raja %2: tosi</translation>
    </message>
    <message>
        <source>Now %1 against %2: false</source>
        <translation>Nyt %1, raja %2: epätosi</translation>
    </message>
    <message>
        <source>Now true</source>
        <translation>Nyt tosi</translation>
    </message>
    <message>
        <source>Now false</source>
        <translation>Nyt epätosi</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 ”%2”</translation>
    </message>
    <message>
        <source>The stop trigger has not fired.</source>
        <translation>Lopetuslaukaisin ei ole lauennut.</translation>
    </message>
    <message>
        <source>The stop trigger ends the run at %1.</source>
        <translation>Lopetuslaukaisin päättää ajon hetkellä %1.</translation>
    </message>
    <message>
        <source>%1 starts %2 times, first at %3.</source>
        <translation>%1 alkaa %2 kertaa, ensin hetkellä %3.</translation>
    </message>
    <message>
        <source>%1 starts at %2.</source>
        <translation>%1 alkaa hetkellä %2.</translation>
    </message>
    <message>
        <source>%1 is never looked at, since %2 never starts.</source>
        <translation>%1 jää tarkistamatta, koska %2 ei ala koskaan.</translation>
    </message>
    <message>
        <source>%1 is due at %2, but is skipped, since another event of its maneuver is running.</source>
        <translation>%1 alkaisi hetkellä %2, mutta se ohitetaan, koska sen manööverin toinen tapahtuma on käynnissä.</translation>
    </message>
    <message>
        <source>%1 has not started when it is stopped at %2.</source>
        <translation>%1 ei ole alkanut, kun se pysäytetään hetkellä %2.</translation>
    </message>
    <message>
        <source>%1 never starts.</source>
        <translation>%1 ei ala koskaan.</translation>
    </message>
    <message>
        <source>%1 has not started so far.</source>
        <translation>%1 ei ole vielä alkanut.</translation>
    </message>
    <message>
        <source>A condition</source>
        <translation>Ehto</translation>
    </message>
    <message>
        <source>or else</source>
        <translation>tai sitten</translation>
    </message>
    <message>
        <source>Each is met at some time, but never all in the same step.</source>
        <translation>Kukin täyttyy joskus, mutta eivät koskaan kaikki samalla askeleella.</translation>
    </message>
    <message>
        <source>Plot the conditions</source>
        <translation>Näytä ehtojen kuvaajat</translation>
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
        <translation>Auto</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>Pakettiauto</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>Kuorma-auto</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bussi</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>Moottoripyörä</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>Polkupyörä</translation>
    </message>
    <message>
        <source>Trailer</source>
        <translation>Perävaunu</translation>
    </message>
    <message>
        <source>Tram</source>
        <translation>Raitiovaunu</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Juna</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robotti</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>Jalankulkija</translation>
    </message>
    <message>
        <source>Wheelchair</source>
        <translation>Pyörätuoli</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>Eläin</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Esine</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Käsikirjoitus</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Tarina</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Näytös</translation>
    </message>
    <message>
        <source>Maneuver group</source>
        <translation>Manööveriryhmä</translation>
    </message>
    <message>
        <source>Maneuver</source>
        <translation>Manööveri</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tapahtuma</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Toiminto</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>ei simuloida</translation>
    </message>
    <message>
        <source>teleport</source>
        <translation>teleporttaus</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>nopeus</translation>
    </message>
    <message>
        <source>speed profile</source>
        <translation>nopeusprofiili</translation>
    </message>
    <message>
        <source>lateral distance</source>
        <translation>sivuetäisyys</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>etäisyys</translation>
    </message>
    <message>
        <source>synchronize</source>
        <translation>tahdistus</translation>
    </message>
    <message>
        <source>lane change</source>
        <translation>kaistanvaihto</translation>
    </message>
    <message>
        <source>lane offset</source>
        <translation>kaistasiirtymä</translation>
    </message>
    <message>
        <source>trajectory</source>
        <translation>liikerata</translation>
    </message>
    <message>
        <source>route</source>
        <translation>reitti</translation>
    </message>
    <message>
        <source>controller</source>
        <translation>ohjain</translation>
    </message>
    <message>
        <source>visibility</source>
        <translation>näkyvyys</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>ulkoasu</translation>
    </message>
    <message>
        <source>trailer</source>
        <translation>perävaunu</translation>
    </message>
    <message>
        <source>add</source>
        <translation>lisäys</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>poisto</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>muuttuja</translation>
    </message>
    <message>
        <source>environment</source>
        <translation>ympäristö</translation>
    </message>
    <message>
        <source>signal</source>
        <translation>opastin</translation>
    </message>
    <message>
        <source>signal phase</source>
        <translation>opastinvaihe</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>liikenne</translation>
    </message>
</context>
<context>
    <name>WorkspaceBar</name>
    <message>
        <source>Roads</source>
        <translation>Tiet</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Skenaario</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiilit</translation>
    </message>
    <message>
        <source>Twin</source>
        <translation>Kaksonen</translation>
    </message>
</context>
<context>
    <name>autosave.damaged</name>
    <message>
        <source>the autosave is damaged</source>
        <translation>automaattitallennus on vioittunut</translation>
    </message>
</context>
<context>
    <name>autosave.newer</name>
    <message>
        <source>the autosave has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>automaattitallennuksen muotoversio %1 on uudemmasta Twinlanesta; tämä lukee versioon %2 asti</translation>
    </message>
</context>
<context>
    <name>bag.cut</name>
    <message>
        <source>the bag is unfinished or damaged after byte %1; the whole messages up to there are used</source>
        <translation>bag-tiedosto on kesken tai vioittunut tavun %1 jälkeen; sitä edeltävät ehjät viestit käytetään</translation>
    </message>
</context>
<context>
    <name>bag.large-chunk</name>
    <message>
        <source>a chunk of the bag is larger than the limit of %1 MiB</source>
        <translation>bag-tiedoston lohko ylittää rajan %1 MiB</translation>
    </message>
</context>
<context>
    <name>bag.no-topic</name>
    <message>
        <source>the bag has no %1 message</source>
        <translation>bag-tiedostossa ei ole viestiä %1</translation>
    </message>
</context>
<context>
    <name>bag.ruined</name>
    <message>
        <source>the bag is unfinished or damaged after byte %2, and has no %1 message up to there</source>
        <translation>bag-tiedosto on kesken tai vioittunut tavun %2 jälkeen, eikä sitä ennen ole viestiä %1</translation>
    </message>
</context>
<context>
    <name>bag.version</name>
    <message>
        <source>this is not a ROS 1 bag of format 2.0</source>
        <translation>tämä ei ole muodon 2.0 mukainen ROS 1 -bag-tiedosto</translation>
    </message>
</context>
<context>
    <name>bridge.kind</name>
    <message>
        <source>this topic already carries %1</source>
        <translation>tässä aiheessa kulkee jo %1</translation>
    </message>
</context>
<context>
    <name>bridge.log</name>
    <message>
        <source>this log cannot be written</source>
        <translation>tätä lokia ei voi kirjoittaa</translation>
    </message>
</context>
<context>
    <name>bridge.lost</name>
    <message>
        <source>the server has gone</source>
        <translation>palvelin on kadonnut</translation>
    </message>
</context>
<context>
    <name>bridge.malformed</name>
    <message>
        <source>this is not Twinlane&apos;s protocol: %1</source>
        <translation>tämä ei ole Twinlanen protokollaa: %1</translation>
    </message>
</context>
<context>
    <name>bridge.name</name>
    <message>
        <source>each part of a ROS name is a letter, and then letters, digits or _</source>
        <translation>ROS-nimen jokainen osa alkaa kirjaimella, jota seuraa kirjaimia, numeroita tai _</translation>
    </message>
</context>
<context>
    <name>bridge.no-twin</name>
    <message>
        <source>the robot&apos;s side needs a live twin, and this server runs in lock-step</source>
        <translation>robotin puoli tarvitsee live-kaksosen, ja tämä palvelin toimii tahdistetusti</translation>
    </message>
</context>
<context>
    <name>bridge.no-welcome</name>
    <message>
        <source>no Twinlane server answers here</source>
        <translation>mikään Twinlane-palvelin ei vastaa täällä</translation>
    </message>
</context>
<context>
    <name>bridge.pace</name>
    <message>
        <source>a live twin keeps real time, so a bridge cannot set its pace</source>
        <translation>live-kaksonen kulkee reaaliajassa, joten silta ei voi määrätä sen tahtia</translation>
    </message>
</context>
<context>
    <name>bridge.refused</name>
    <message>
        <source>the server refuses: %1 (%2)</source>
        <translation>palvelin kieltäytyy: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>bridge.relay</name>
    <message>
        <source>a relay is KIND:TOPIC, and the kind is twist, odom, scan, fix or clock</source>
        <translation>välitys on muotoa KIND:TOPIC, ja laji on twist, odom, scan, fix tai clock</translation>
    </message>
</context>
<context>
    <name>bridge.relay-loop</name>
    <message>
        <source>this relayed topic would go round in a circle</source>
        <translation>tämä välitetty aihe kiertäisi kehää</translation>
    </message>
</context>
<context>
    <name>bridge.relay-refused</name>
    <message>
        <source>this relayed topic cannot be published here</source>
        <translation>tätä välitettyä aihetta ei voi julkaista täällä</translation>
    </message>
</context>
<context>
    <name>bridge.same-namespace</name>
    <message>
        <source>&apos;%1&apos; needs a namespace that no other robot has</source>
        <translation>&apos;%1&apos; tarvitsee nimiavaruuden, jota ei ole muilla roboteilla</translation>
    </message>
</context>
<context>
    <name>bridge.too-large</name>
    <message>
        <source>the server sent a line of over 64 MB</source>
        <translation>palvelimen lähettämän rivin koko on yli 64 MB</translation>
    </message>
</context>
<context>
    <name>bridge.unknown-robot</name>
    <message>
        <source>this side has no robot &apos;%1&apos;</source>
        <translation>tällä puolella ei ole robottia &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>bridge.which-robot</name>
    <message>
        <source>say whose namespace this is, as ROBOT=%1</source>
        <translation>kerro, kenen nimiavaruus tämä on, muodossa ROBOT=%1</translation>
    </message>
</context>
<context>
    <name>calibration.backwards</name>
    <message>
        <source>the time goes back to %1; a log holds one run, with the earliest row first</source>
        <translation>aika palaa arvoon %1; lokissa on yksi ajo, varhaisin rivi ensin</translation>
    </message>
</context>
<context>
    <name>calibration.brakes</name>
    <message>
        <source>a stop does not tell brakes from rolling resistance, so mainly the brakes are fitted</source>
        <translation>pysähdys ei erota jarruja vierintävastuksesta, joten lähinnä jarrut sovitetaan</translation>
    </message>
</context>
<context>
    <name>calibration.control-period</name>
    <message>
        <source>a command waits for the twin&apos;s control period, so a single stop may be %1% longer or shorter; a shorter period narrows that</source>
        <translation>komento odottaa kaksosen säätöjaksoa, joten yksittäinen pysähdys voi olla %1 % pidempi tai lyhyempi; lyhyempi jakso pienentää eroa</translation>
    </message>
</context>
<context>
    <name>calibration.grip</name>
    <message>
        <source>the project&apos;s road friction of %1 limits the twin&apos;s acceleration, so the torque holds for that weather</source>
        <translation>projektin tien kitka %1 rajoittaa kaksosen kiihtyvyyttä, joten vääntö pätee siinä säässä</translation>
    </message>
</context>
<context>
    <name>calibration.header</name>
    <message>
        <source>no header row names the columns time, command and speed</source>
        <translation>mikään otsikkorivi ei nimeä sarakkeita time, command ja speed</translation>
    </message>
</context>
<context>
    <name>calibration.memory</name>
    <message>
        <source>there is not enough memory for this log</source>
        <translation>muisti ei riitä tälle lokille</translation>
    </message>
</context>
<context>
    <name>calibration.never-moves</name>
    <message>
        <source>the robot never moves, so there is nothing to fit</source>
        <translation>robotti ei liiku lainkaan, joten sovitettavaa ei ole</translation>
    </message>
</context>
<context>
    <name>calibration.never-starts</name>
    <message>
        <source>the robot never speeds up, so the torque is only made to hold its speed</source>
        <translation>robotti ei kiihdytä lainkaan, joten vääntö sovitetaan vain pitämään nopeus yllä</translation>
    </message>
</context>
<context>
    <name>calibration.never-stops</name>
    <message>
        <source>the robot never comes to a stop on a command of zero, so rolling resistance and brakes stay as they are</source>
        <translation>robotti ei koskaan pysähdy nollakomennolla, joten vierintävastus ja jarrut jäävät ennalleen</translation>
    </message>
</context>
<context>
    <name>calibration.never-told</name>
    <message>
        <source>the robot moves, but no command of that time tells it to</source>
        <translation>robotti liikkuu, vaikka mikään sen hetken komento ei käske</translation>
    </message>
</context>
<context>
    <name>calibration.no-channel</name>
    <message>
        <source>&apos;%1&apos; is not among the log&apos;s %2</source>
        <translation>&apos;%1&apos; ei ole lokissa, jossa on %2</translation>
    </message>
</context>
<context>
    <name>calibration.no-fit</name>
    <message>
        <source>even the best twin is %1 m/s off; check that the commands are this robot&apos;s, in the speeds&apos; unit and direction, and the project&apos;s weather</source>
        <translation>paraskin kaksonen poikkeaa %1 m/s; tarkista, että komennot ovat tämän robotin ja että niillä on nopeuksien yksikkö ja suunta, sekä projektin sää</translation>
    </message>
</context>
<context>
    <name>calibration.no-ghost</name>
    <message>
        <source>no real robot ran beside &apos;%1&apos; in this run</source>
        <translation>robotin &apos;%1&apos; rinnalla ei kulkenut oikeaa robottia tässä ajossa</translation>
    </message>
</context>
<context>
    <name>calibration.no-robots</name>
    <message>
        <source>the project has no robot to calibrate</source>
        <translation>projektissa ei ole kalibroitavaa robottia</translation>
    </message>
</context>
<context>
    <name>calibration.no-rows</name>
    <message>
        <source>the table needs both commands and speeds below its header</source>
        <translation>taulukon otsikon alla on oltava sekä komentoja että nopeuksia</translation>
    </message>
</context>
<context>
    <name>calibration.ros2-bag</name>
    <message>
        <source>a ROS 2 bag cannot be read; export its topics as one CSV file</source>
        <translation>ROS 2 -bag-tiedostoa ei voi lukea; vie sen aiheet yhdeksi CSV-tiedostoksi</translation>
    </message>
</context>
<context>
    <name>calibration.same-column</name>
    <message>
        <source>two columns are named &apos;%1&apos;</source>
        <translation>kahden sarakkeen nimi on &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>calibration.shortened</name>
    <message>
        <source>only the first %1 minutes of driving are used</source>
        <translation>ajosta käytetään vain ensimmäiset %1 minuuttia</translation>
    </message>
</context>
<context>
    <name>calibration.sparse</name>
    <message>
        <source>it takes over ten speeds, at least two a second; in a table, give any other unit than seconds, as in &apos;time (ms)&apos;</source>
        <translation>nopeuksia tarvitaan yli kymmenen, vähintään kaksi sekunnissa; ilmoita taulukossa muu yksikkö kuin sekunti, esimerkiksi &apos;time (ms)&apos;</translation>
    </message>
</context>
<context>
    <name>calibration.steady</name>
    <message>
        <source>the robot neither starts nor stops, so there is nothing to fit</source>
        <translation>robotti ei lähde liikkeelle eikä pysähdy, joten sovitettavaa ei ole</translation>
    </message>
</context>
<context>
    <name>calibration.stops-differ</name>
    <message>
        <source>one of the stops is still %1% off</source>
        <translation>yksi pysähdyksistä poikkeaa yhä %1 %</translation>
    </message>
</context>
<context>
    <name>calibration.too-fast</name>
    <message>
        <source>%1 m/s is no robot&apos;s speed; in a table, give the unit in the header, as in &apos;speed (mm/s)&apos;</source>
        <translation>%1 m/s ei ole minkään robotin nopeus; ilmoita yksikkö taulukon otsikossa, esimerkiksi &apos;speed (mm/s)&apos;</translation>
    </message>
</context>
<context>
    <name>calibration.too-long</name>
    <message>
        <source>the log has more than %1 commands and speeds</source>
        <translation>lokissa on yli %1 komentoa ja nopeutta</translation>
    </message>
</context>
<context>
    <name>calibration.unit</name>
    <message>
        <source>the unit of column &apos;%1&apos; is not known; use seconds, metres and m/s</source>
        <translation>sarakkeen &apos;%1&apos; yksikkö on tuntematon; käytä sekunteja, metrejä ja yksikköä m/s</translation>
    </message>
</context>
<context>
    <name>calibration.unknown-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos; with a drive</source>
        <translation>projektissa ei ole robottia &apos;%1&apos;, jolla olisi ajokoneisto</translation>
    </message>
</context>
<context>
    <name>calibration.which-command</name>
    <message>
        <source>the log has several commands; choose one of %1 with --command</source>
        <translation>lokissa on useita komentoja; valitse valitsimella --command yksi näistä: %1</translation>
    </message>
</context>
<context>
    <name>calibration.which-speed</name>
    <message>
        <source>the log has several speeds; choose one of %1 with --speed</source>
        <translation>lokissa on useita nopeuksia; valitse valitsimella --speed yksi näistä: %1</translation>
    </message>
</context>
<context>
    <name>catalog.unknown</name>
    <message>
        <source>no catalog &apos;%1&apos; is in the folders that CatalogLocations names</source>
        <translation>katalogia &apos;%1&apos; ei ole kansioissa, jotka CatalogLocations nimeää</translation>
    </message>
</context>
<context>
    <name>catalog.unknown-entry</name>
    <message>
        <source>the catalog &apos;%1&apos; has no entry &apos;%2&apos;</source>
        <translation>katalogissa &apos;%1&apos; ei ole nimikettä &apos;%2&apos;</translation>
    </message>
</context>
<context>
    <name>catalog.unknown-parameter</name>
    <message>
        <source>the catalog entry &apos;%1&apos; declares no parameter %2</source>
        <translation>katalogin nimike &apos;%1&apos; ei määrittele parametria %2</translation>
    </message>
</context>
<context>
    <name>catalog.wrong-kind</name>
    <message>
        <source>the catalog entry is a &lt;%1&gt;, but a &lt;%2&gt; is needed</source>
        <translation>katalogin nimike on &lt;%1&gt;, mutta tarvitaan &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>check.against-traffic</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3 against the traffic</source>
        <translation>liittymä %1 kytkee tien %2 kaistan %4 tien %3 kaistaan %5 vastoin ajosuuntaa</translation>
    </message>
</context>
<context>
    <name>check.border-overlap</name>
    <message>
        <source>the border of lane %2 of road %1 lies %3 m inside its inner neighbour</source>
        <translation>tien %1 kaistan %2 reuna on %3 m sisemmän naapurikaistan puolella</translation>
    </message>
</context>
<context>
    <name>check.connection-no-lane</name>
    <message>
        <source>junction %1 links lane %4 of road %2 to lane %5 of road %3, and one of them is not there</source>
        <translation>liittymä %1 kytkee tien %2 kaistan %4 tien %3 kaistaan %5, ja toinen niistä puuttuu</translation>
    </message>
</context>
<context>
    <name>check.contact-point</name>
    <message>
        <source>in junction %1, road %2 is connected to the wrong end of road %3</source>
        <translation>liittymässä %1 tie %2 on kytketty tien %3 väärään päähän</translation>
    </message>
</context>
<context>
    <name>check.curve-length</name>
    <message>
        <source>a curve of road %1 is %2 m long, but its length is given as %3 m</source>
        <translation>tien %1 kaaren pituus on %2 m, mutta pituudeksi on ilmoitettu %3 m</translation>
    </message>
</context>
<context>
    <name>check.dead-end</name>
    <message>
        <source>lane %2 of road %1 leads nowhere</source>
        <translation>tien %1 kaista %2 ei johda minnekään</translation>
    </message>
</context>
<context>
    <name>check.foreign-connector</name>
    <message>
        <source>junction %1 has road %3 as a connecting road, but that does not name the junction</source>
        <translation>tie %3 on liittymän %1 yhdystie, mutta se ei nimeä liittymää</translation>
    </message>
</context>
<context>
    <name>check.gap</name>
    <message>
        <source>the reference line of road %1 has a gap of %2 m</source>
        <translation>tien %1 mittalinjassa on %2 metrin aukko</translation>
    </message>
</context>
<context>
    <name>check.incoming-connector</name>
    <message>
        <source>junction %1 has road %2 as an incoming road, though that is part of a junction</source>
        <translation>tie %2 on liittymän %1 tulotie, vaikka se on osa liittymää</translation>
    </message>
</context>
<context>
    <name>check.junction-needed</name>
    <message>
        <source>roads %1 and %3 both lead into one end of road %2, which takes a junction</source>
        <translation>tiet %1 ja %3 johtavat tien %2 samaan päähän, mikä vaatii liittymän</translation>
    </message>
</context>
<context>
    <name>check.kink</name>
    <message>
        <source>the reference line of road %1 has a kink of %2 degrees</source>
        <translation>tien %1 mittalinjassa on %2 asteen taite</translation>
    </message>
</context>
<context>
    <name>check.lane-gap</name>
    <message>
        <source>lane %2 of road %1 misses lane %6 of road %7 by %3 m</source>
        <translation>tien %1 kaista %2 jää %3 metrin päähän tien %7 kaistasta %6</translation>
    </message>
</context>
<context>
    <name>check.lane-ids</name>
    <message>
        <source>road %1 has a lane %2, but no lane %3</source>
        <translation>tiellä %1 on kaista %2 mutta ei kaistaa %3</translation>
    </message>
</context>
<context>
    <name>check.lane-link-not-returned</name>
    <message>
        <source>lane %2 of road %1 links to lane %3, which does not link back</source>
        <translation>tien %1 kaista %2 kytkeytyy kaistaan %3, joka ei kytkeydy takaisin</translation>
    </message>
</context>
<context>
    <name>check.lane-step</name>
    <message>
        <source>there is a step of %3 m between lane %2 of road %1 and lane %6 of road %7</source>
        <translation>tien %1 kaistan %2 ja tien %7 kaistan %6 välissä on %3 metrin porras</translation>
    </message>
</context>
<context>
    <name>check.link-at-zero-width</name>
    <message>
        <source>lane %2 of road %1 is linked where it has no width</source>
        <translation>tien %1 kaista %2 on kytketty kohdassa, jossa sillä ei ole leveyttä</translation>
    </message>
</context>
<context>
    <name>check.link-gap</name>
    <message>
        <source>roads %1 and %2 are linked, but their ends are %3 m apart</source>
        <translation>tiet %1 ja %2 on kytketty, mutta niiden päiden väli on %3 m</translation>
    </message>
</context>
<context>
    <name>check.link-kink</name>
    <message>
        <source>roads %1 and %2 meet with a kink of %3 degrees</source>
        <translation>teiden %1 ja %2 liitoksessa on %3 asteen taite</translation>
    </message>
</context>
<context>
    <name>check.link-not-returned</name>
    <message>
        <source>road %1 links to road %2, which does not link back</source>
        <translation>tie %1 kytkeytyy tiehen %2, joka ei kytkeydy takaisin</translation>
    </message>
</context>
<context>
    <name>check.link-to-no-lane</name>
    <message>
        <source>lane %2 of road %1 links to a lane %3 that is not there</source>
        <translation>tien %1 kaista %2 kytkeytyy kaistaan %3, jota ei ole</translation>
    </message>
</context>
<context>
    <name>check.link-to-zero-width</name>
    <message>
        <source>lane %2 of road %1 links to lane %3 where that has no width</source>
        <translation>tien %1 kaista %2 kytkeytyy kaistaan %3 kohdassa, jossa tällä ei ole leveyttä</translation>
    </message>
</context>
<context>
    <name>check.narrow</name>
    <message>
        <source>driving lane %2 of road %1 is only %3 m wide</source>
        <translation>tien %1 ajokaistan %2 leveys on vain %3 m</translation>
    </message>
</context>
<context>
    <name>check.negative-width</name>
    <message>
        <source>the width of lane %2 of road %1 falls to %3 m</source>
        <translation>tien %1 kaistan %2 leveys laskee arvoon %3 m</translation>
    </message>
</context>
<context>
    <name>check.no-width</name>
    <message>
        <source>lane %2 of road %1 has neither a width nor a border</source>
        <translation>tien %1 kaistalla %2 ei ole leveyttä eikä reunaa</translation>
    </message>
</context>
<context>
    <name>check.order</name>
    <message>
        <source>the &lt;%2&gt; records of road %1 are not in the order of their s</source>
        <translation>tien %1 &lt;%2&gt;-tietueet eivät ole s-arvon mukaisessa järjestyksessä</translation>
    </message>
</context>
<context>
    <name>check.overtaken</name>
    <message>
        <source>the link that this concerns is gone</source>
        <translation>kytkentää, jota tämä koskee, ei enää ole</translation>
    </message>
</context>
<context>
    <name>check.record-s</name>
    <message>
        <source>a record of road %1 begins at s = %2, but the one before ends at %3</source>
        <translation>tien %1 tietue alkaa kohdasta s = %2, mutta edellinen päättyy kohtaan %3</translation>
    </message>
</context>
<context>
    <name>check.stray-connection</name>
    <message>
        <source>junction %1 connects road %2 to road %3, which does not link to it</source>
        <translation>liittymä %1 yhdistää tien %2 tiehen %3, joka ei kytkeydy siihen</translation>
    </message>
</context>
<context>
    <name>check.unlinked</name>
    <message>
        <source>roads %1 and %2 meet, but are not linked</source>
        <translation>tiet %1 ja %2 kohtaavat, mutta niitä ei ole kytketty</translation>
    </message>
</context>
<context>
    <name>check.unreachable</name>
    <message>
        <source>lane %2 of road %1 cannot be reached</source>
        <translation>tien %1 kaistalle %2 ei pääse</translation>
    </message>
</context>
<context>
    <name>check.wrong-end</name>
    <message>
        <source>road %1 links to the far end of road %2</source>
        <translation>tie %1 kytkeytyy tien %2 kauempaan päähän</translation>
    </message>
</context>
<context>
    <name>cloud.cut</name>
    <message>
        <source>the file ends before all the points that its header announces</source>
        <translation>tiedosto päättyy ennen kaikkia otsakkeen ilmoittamia pisteitä</translation>
    </message>
</context>
<context>
    <name>cloud.empty</name>
    <message>
        <source>there are no points; XYZ text, PLY and LAS can be read</source>
        <translation>pisteitä ei ole; luettavia muotoja ovat XYZ-teksti, PLY ja LAS</translation>
    </message>
</context>
<context>
    <name>cloud.foreign</name>
    <message>
        <source>the %1 format cannot be read; convert it to LAS or PLY first</source>
        <translation>%1-muotoa ei voi lukea; muunna se ensin LAS- tai PLY-muotoon</translation>
    </message>
</context>
<context>
    <name>cloud.laz</name>
    <message>
        <source>this is compressed LAZ; convert it to LAS first</source>
        <translation>tämä on pakattu LAZ; muunna se ensin LAS-muotoon</translation>
    </message>
</context>
<context>
    <name>cloud.many</name>
    <message>
        <source>a point cloud may have up to %1 points; thin it out first</source>
        <translation>pistepilvessä saa olla enintään %1 pistettä; harvenna sitä ensin</translation>
    </message>
</context>
<context>
    <name>cloud.ply-row</name>
    <message>
        <source>the vertex lacks some of its %1 numbers</source>
        <translation>kärkipisteeltä puuttuu osa sen %1 luvusta</translation>
    </message>
</context>
<context>
    <name>cloud.ply-type</name>
    <message>
        <source>a property of the type &apos;%1&apos; cannot be read</source>
        <translation>tyypin ”%1” ominaisuutta ei voi lukea</translation>
    </message>
</context>
<context>
    <name>cloud.ply-vertices</name>
    <message>
        <source>the PLY file has no vertices with x, y and z</source>
        <translation>PLY-tiedostossa ei ole pisteitä, joilla on x, y ja z</translation>
    </message>
</context>
<context>
    <name>cloud.row</name>
    <message>
        <source>the row does not begin with three numbers</source>
        <translation>rivi ei ala kolmella luvulla</translation>
    </message>
</context>
<context>
    <name>cloud.some-units</name>
    <message>
        <source>the header names the unit of only some axes; x and y are taken in units of %1 m, and heights in units of %2 m</source>
        <translation>otsake nimeää vain joidenkin akselien yksikön; x ja y luetaan yksikössä %1 m ja korkeudet yksikössä %2 m</translation>
    </message>
</context>
<context>
    <name>csv.ambiguous</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, but other cells have &apos;%3&apos; as their decimal mark; save the table without thousands separators</source>
        <translation>sarakkeessa %1 on &apos;%2&apos;, mutta muiden solujen desimaalierotin on &apos;%3&apos;; tallenna taulukko ilman tuhaterottimia</translation>
    </message>
</context>
<context>
    <name>csv.extra-cells</name>
    <message>
        <source>the row has %1 cells but the header has %2; with decimal commas, separate the cells by semicolons</source>
        <translation>rivillä on %1 solua mutta otsikossa %2; jos käytät desimaalipilkkua, erota solut puolipisteillä</translation>
    </message>
</context>
<context>
    <name>csv.header</name>
    <message>
        <source>no header row names the columns %1</source>
        <translation>mikään otsikkorivi ei nimeä sarakkeita %1</translation>
    </message>
</context>
<context>
    <name>csv.number</name>
    <message>
        <source>column %1 holds &apos;%2&apos;, which is not a number</source>
        <translation>sarakkeessa %1 on &apos;%2&apos;, joka ei ole luku</translation>
    </message>
</context>
<context>
    <name>csv.unit</name>
    <message>
        <source>the unit of column &apos;%1&apos; is not known; use metres</source>
        <translation>sarakkeen ”%1” yksikkö on tuntematon; käytä metrejä</translation>
    </message>
</context>
<context>
    <name>edit.catalog-exists</name>
    <message>
        <source>there is a file &apos;%1&apos; already</source>
        <translation>tiedosto &apos;%1&apos; on jo olemassa</translation>
    </message>
</context>
<context>
    <name>edit.catalog-folder</name>
    <message>
        <source>the scenario keeps such catalogs in the folder &apos;%1&apos;</source>
        <translation>skenaario pitää tällaiset katalogit kansiossa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>edit.characters</name>
    <message>
        <source>&apos;%1&apos; holds characters that XML cannot store</source>
        <translation>&apos;%1&apos; sisältää merkkejä, joita XML ei voi tallentaa</translation>
    </message>
</context>
<context>
    <name>edit.date</name>
    <message>
        <source>write the date and time like 2025-06-21T12:00:00</source>
        <translation>kirjoita päivä ja aika muodossa 2025-06-21T12:00:00</translation>
    </message>
    <message>
        <source>the date must look like 2025-12-21</source>
        <translation>päivän on oltava muotoa 2025-12-21</translation>
    </message>
</context>
<context>
    <name>edit.encoding</name>
    <message>
        <source>a file keeps the encoding that it came in</source>
        <translation>tiedosto säilyttää alkuperäisen merkistökoodauksensa</translation>
    </message>
</context>
<context>
    <name>edit.expression</name>
    <message>
        <source>OpenSCENARIO 1.%1 allows no expression here</source>
        <translation>OpenSCENARIO 1.%1 ei salli tässä lauseketta</translation>
    </message>
</context>
<context>
    <name>edit.legacy-scenario</name>
    <message>
        <source>a scenario older than OpenSCENARIO 1.0 is edited in the inspector or the source</source>
        <translation>versiota OpenSCENARIO 1.0 vanhempaa skenaariota muokataan ominaisuuspaneelissa tai lähteessä</translation>
    </message>
</context>
<context>
    <name>edit.master-stands</name>
    <message>
        <source>%1 does not move, so give it a speed first</source>
        <translation>%1 ei liiku, joten anna sille ensin nopeus</translation>
    </message>
</context>
<context>
    <name>edit.name</name>
    <message>
        <source>a name cannot be empty, begin with &apos;$&apos; or hold &apos;::&apos;</source>
        <translation>nimi ei voi olla tyhjä, alkaa merkillä &apos;$&apos; eikä sisältää merkkejä &apos;::&apos;</translation>
    </message>
</context>
<context>
    <name>edit.name-taken</name>
    <message>
        <source>something else is called &apos;%1&apos; already</source>
        <translation>nimi &apos;%1&apos; on jo muussa käytössä</translation>
    </message>
</context>
<context>
    <name>edit.namespace</name>
    <message>
        <source>a namespace can be changed only in the source</source>
        <translation>nimiavaruutta voi muuttaa vain lähteessä</translation>
    </message>
</context>
<context>
    <name>edit.newer-word</name>
    <message>
        <source>&apos;%1&apos; needs OpenSCENARIO 1.%2</source>
        <translation>&apos;%1&apos; vaatii version OpenSCENARIO 1.%2</translation>
    </message>
</context>
<context>
    <name>edit.no-approach</name>
    <message>
        <source>a turn pocket is for traffic that can turn that way at a junction</source>
        <translation>kääntymiskaista on liikenteelle, joka voi kääntyä liittymässä siihen suuntaan</translation>
    </message>
</context>
<context>
    <name>edit.no-earlier</name>
    <message>
        <source>&apos;%1&apos; starts as soon as its condition is met, so change that to start it earlier</source>
        <translation>&apos;%1&apos; alkaa heti ehtonsa täyttyessä, joten aikaista sitä muuttamalla ehtoa</translation>
    </message>
</context>
<context>
    <name>edit.no-entry</name>
    <message>
        <source>no catalog of this scenario has an entry that fits here</source>
        <translation>tämän skenaarion katalogeissa ei ole tähän sopivaa nimikettä</translation>
    </message>
</context>
<context>
    <name>edit.no-parameter</name>
    <message>
        <source>the entry has no further parameter to assign</source>
        <translation>nimikkeellä ei ole enempää asetettavia parametreja</translation>
    </message>
</context>
<context>
    <name>edit.no-road-file</name>
    <message>
        <source>the project has no road file; start a new map to draw roads</source>
        <translation>projektissa ei ole tietiedostoa; aloita uusi kartta piirtääksesi teitä</translation>
    </message>
</context>
<context>
    <name>edit.no-way</name>
    <message>
        <source>no way leads to this lane in its direction of travel</source>
        <translation>tälle kaistalle ei pääse sen ajosuunnassa</translation>
    </message>
</context>
<context>
    <name>edit.no-wheel</name>
    <message>
        <source>nobody is at the wheel</source>
        <translation>kukaan ei ole ratissa</translation>
    </message>
</context>
<context>
    <name>edit.not-ahead</name>
    <message>
        <source>this place is not ahead of %1 on its way</source>
        <translation>tämä paikka ei ole toimijan %1 edessä sen reitillä</translation>
    </message>
</context>
<context>
    <name>edit.not-text</name>
    <message>
        <source>%1 holds other elements; name an attribute with /@name</source>
        <translation>%1 sisältää muita elementtejä; nimeä attribuutti muodossa /@name</translation>
    </message>
</context>
<context>
    <name>edit.nothing-to-name</name>
    <message>
        <source>the scenario has nothing yet that its &apos;%1&apos; could name</source>
        <translation>skenaariossa ei ole vielä mitään, mihin sen &apos;%1&apos; voisi viitata</translation>
    </message>
</context>
<context>
    <name>edit.only-catalog</name>
    <message>
        <source>a catalog is open; open or start a scenario to do this</source>
        <translation>avoinna on katalogi; avaa tai aloita skenaario tehdäksesi tämän</translation>
    </message>
</context>
<context>
    <name>edit.other-version</name>
    <message>
        <source>line %1 does not fit OpenSCENARIO 1.%2</source>
        <translation>rivi %1 ei sovi versioon OpenSCENARIO 1.%2</translation>
    </message>
</context>
<context>
    <name>edit.overtaken</name>
    <message>
        <source>the project changed meanwhile; try again</source>
        <translation>projekti muuttui sillä välin; yritä uudelleen</translation>
    </message>
</context>
<context>
    <name>edit.parameter-name</name>
    <message>
        <source>a parameter&apos;s name is made of the letters A to Z, digits and &apos;_&apos;, and does not begin with a digit</source>
        <translation>parametrin nimi koostuu kirjaimista A–Z, numeroista ja merkistä &apos;_&apos;, eikä se ala numerolla</translation>
    </message>
</context>
<context>
    <name>edit.route-start</name>
    <message>
        <source>%1 does not start on a lane, so it cannot have a route</source>
        <translation>%1 ei aloita kaistalta, joten sillä ei voi olla reittiä</translation>
    </message>
</context>
<context>
    <name>edit.stale-run</name>
    <message>
        <source>the latest change is still being simulated</source>
        <translation>viimeisintä muutosta simuloidaan vielä</translation>
    </message>
</context>
<context>
    <name>edit.time-of-day</name>
    <message>
        <source>the time of day must look like 18:30</source>
        <translation>kellonajan on oltava muotoa 18:30</translation>
    </message>
</context>
<context>
    <name>edit.too-heavy</name>
    <message>
        <source>OpenSCENARIO 1.0 cannot state more than 25 mm/h</source>
        <translation>OpenSCENARIO 1.0 ei voi ilmaista enempää kuin 25 mm/h</translation>
    </message>
</context>
<context>
    <name>edit.version</name>
    <message>
        <source>Twinlane writes OpenSCENARIO 1.0 to 1.3</source>
        <translation>Twinlane kirjoittaa OpenSCENARIO-versioita 1.0–1.3</translation>
    </message>
</context>
<context>
    <name>expression.not-finite</name>
    <message>
        <source>%1 has no finite value: it divides by zero, overflows or leaves a function&apos;s domain</source>
        <translation>lausekkeella %1 ei ole äärellistä arvoa: se jakaa nollalla, vuotaa yli tai poistuu funktion määrittelyjoukosta</translation>
    </message>
</context>
<context>
    <name>expression.operand</name>
    <message>
        <source>%1 needs a number, but the parameter %2 is not one</source>
        <translation>%1 tarvitsee luvun, mutta parametri %2 ei ole luku</translation>
    </message>
</context>
<context>
    <name>expression.syntax</name>
    <message>
        <source>the expression %1 cannot be read from &apos;%2&apos; on</source>
        <translation>lauseketta %1 ei voi lukea kohdasta &apos;%2&apos; eteenpäin</translation>
    </message>
</context>
<context>
    <name>expression.too-deep</name>
    <message>
        <source>%1 is nested deeper than the limit of %2</source>
        <translation>lausekkeen %1 sisäkkäisyys ylittää rajan %2</translation>
    </message>
</context>
<context>
    <name>expression.unfinished</name>
    <message>
        <source>the expression %1 is unfinished</source>
        <translation>lauseke %1 on kesken</translation>
    </message>
</context>
<context>
    <name>extract.not-two</name>
    <message>
        <source>only what happens between two agents can be extracted</source>
        <translation>vain kahden agentin välisen tilanteen voi poimia</translation>
    </message>
</context>
<context>
    <name>extract.own-file</name>
    <message>
        <source>this file is part of the open project; choose another name</source>
        <translation>tämä tiedosto kuuluu avoimeen projektiin; valitse toinen nimi</translation>
    </message>
</context>
<context>
    <name>file.archive</name>
    <message>
        <source>this is a compressed archive; unpack it first</source>
        <translation>tämä on pakattu arkisto; pura se ensin</translation>
    </message>
</context>
<context>
    <name>file.cancelled</name>
    <message>
        <source>it was cancelled</source>
        <translation>se peruutettiin</translation>
    </message>
</context>
<context>
    <name>file.empty</name>
    <message>
        <source>the file is empty</source>
        <translation>tiedosto on tyhjä</translation>
    </message>
</context>
<context>
    <name>file.encoding</name>
    <message>
        <source>the file is not valid %1 text; it may be cut short</source>
        <translation>tiedosto ei ole kelvollista %1-tekstiä; se voi olla katkennut</translation>
    </message>
</context>
<context>
    <name>file.lfs-pointer</name>
    <message>
        <source>this is a Git LFS pointer, not the file itself; fetch it with &apos;git lfs pull&apos;</source>
        <translation>tämä on Git LFS -osoitin eikä itse tiedosto; nouda se komennolla &apos;git lfs pull&apos;</translation>
    </message>
</context>
<context>
    <name>file.memory</name>
    <message>
        <source>there is not enough memory to open the file</source>
        <translation>muisti ei riitä tiedoston avaamiseen</translation>
    </message>
</context>
<context>
    <name>file.missing</name>
    <message>
        <source>the file does not exist</source>
        <translation>tiedostoa ei ole</translation>
    </message>
</context>
<context>
    <name>file.not-regular</name>
    <message>
        <source>this is a folder or device, not a file</source>
        <translation>tämä on kansio tai laite, ei tiedosto</translation>
    </message>
</context>
<context>
    <name>file.too-large</name>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>tiedoston koko ylittää rajan %1 MiB</translation>
    </message>
</context>
<context>
    <name>file.unreadable</name>
    <message>
        <source>the file cannot be read: %1</source>
        <translation>tiedostoa ei voi lukea: %1</translation>
    </message>
</context>
<context>
    <name>file.unwritable</name>
    <message>
        <source>the file cannot be written: %1</source>
        <translation>tiedostoa ei voi kirjoittaa: %1</translation>
    </message>
</context>
<context>
    <name>follow.lost</name>
    <message>
        <source>&lt;%1&gt; has lost its place on the roads</source>
        <translation>&lt;%1&gt; on menettänyt paikkansa teillä</translation>
    </message>
</context>
<context>
    <name>follow.parameter</name>
    <message>
        <source>&lt;%1&gt; depends on parameters, and could not follow its road</source>
        <translation>&lt;%1&gt; riippuu parametreista eikä voinut seurata tietään</translation>
    </message>
</context>
<context>
    <name>follow.plan</name>
    <message>
        <source>&lt;%1&gt; was for other arms than its junction has now, and was removed</source>
        <translation>&lt;%1&gt; oli tehty muille haaroille kuin liittymässä nyt on, ja se poistettiin</translation>
    </message>
</context>
<context>
    <name>intervention.absent</name>
    <message>
        <source>the intervention does nothing, since &apos;%1&apos; is not there then</source>
        <translation>väliintulo ei tee mitään, koska &apos;%1&apos; ei ole silloin mukana</translation>
    </message>
</context>
<context>
    <name>intervention.no-room</name>
    <message>
        <source>&apos;%1&apos; is not added, since there is no room for it within %2 s</source>
        <translation>agenttia &apos;%1&apos; ei lisätä, koska sille ei tule tilaa %2 sekunnissa</translation>
    </message>
</context>
<context>
    <name>intervention.no-traffic</name>
    <message>
        <source>the hold does nothing, since the signals work only with traffic</source>
        <translation>pito ei tee mitään, koska opastimet toimivat vain liikenteen kanssa</translation>
    </message>
</context>
<context>
    <name>intervention.no-wheel</name>
    <message>
        <source>&apos;%1&apos; is on foot, and has no wheel to take</source>
        <translation>&apos;%1&apos; kulkee jalan, eikä sillä ole rattia</translation>
    </message>
</context>
<context>
    <name>intervention.same-number</name>
    <message>
        <source>another added agent has the number %1 already</source>
        <translation>toisella lisätyllä agentilla on jo numero %1</translation>
    </message>
</context>
<context>
    <name>intervention.speed</name>
    <message>
        <source>give a speed from 0 to 250 km/h, such as 30 or 8 m/s</source>
        <translation>anna nopeus väliltä 0–250 km/h, esimerkiksi 30 tai 8 m/s</translation>
    </message>
</context>
<context>
    <name>intervention.unknown-agent</name>
    <message>
        <source>&apos;%1&apos; is neither an entity, nor an agent&apos;s name like car#12</source>
        <translation>&apos;%1&apos; ei ole toimija eikä agentin nimi, kuten car#12</translation>
    </message>
</context>
<context>
    <name>junction.absent-road</name>
    <message>
        <source>junction %1 connects road %2, which is not in the file</source>
        <translation>liittymä %1 yhdistää tien %2, jota ei ole tiedostossa</translation>
    </message>
</context>
<context>
    <name>legacy.unknown-road</name>
    <message>
        <source>the map has no road &apos;%1&apos;</source>
        <translation>kartassa ei ole tietä &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>net.address</name>
    <message>
        <source>this is no usable address: %1</source>
        <translation>tämä osoite ei kelpaa: %1</translation>
    </message>
</context>
<context>
    <name>net.connect</name>
    <message>
        <source>cannot connect: %1</source>
        <translation>yhteyttä ei saada: %1</translation>
    </message>
</context>
<context>
    <name>net.listen</name>
    <message>
        <source>cannot listen here: %1</source>
        <translation>tässä ei voi kuunnella: %1</translation>
    </message>
</context>
<context>
    <name>osm.buildings</name>
    <message>
        <source>buildings that are underground, far from any road or not whole in the extract were left out: %1</source>
        <translation>pois jätettiin rakennukset, jotka ovat maan alla, kaukana teistä tai otteessa vain osittain: %1</translation>
    </message>
</context>
<context>
    <name>osm.clipped</name>
    <message>
        <source>roads that reach beyond the extract end at their last node in it: %1</source>
        <translation>otteen ulkopuolelle jatkuvat tiet päättyvät viimeiseen solmuunsa otteessa: %1</translation>
    </message>
</context>
<context>
    <name>osm.json</name>
    <message>
        <source>this is JSON; export the extract as OpenStreetMap&apos;s XML or PBF</source>
        <translation>tämä on JSONia; vie ote OpenStreetMapin XML- tai PBF-muodossa</translation>
    </message>
</context>
<context>
    <name>osm.many-buildings</name>
    <message>
        <source>the extract has more than %1 buildings; cut out a smaller area</source>
        <translation>otteessa on yli %1 rakennusta; rajaa pienempi alue</translation>
    </message>
</context>
<context>
    <name>osm.many-roads</name>
    <message>
        <source>the extract has more than %1 roads and paths; cut out a smaller area</source>
        <translation>otteessa on yli %1 tietä ja polkua; rajaa pienempi alue</translation>
    </message>
</context>
<context>
    <name>osm.no-roads</name>
    <message>
        <source>the extract has no public road for cars</source>
        <translation>otteessa ei ole yleistä autotietä</translation>
    </message>
</context>
<context>
    <name>osm.other-ways</name>
    <message>
        <source>ways of the kind &apos;%1&apos; are not public roads for cars, and were left out: %2</source>
        <translation>lajin &apos;%1&apos; väylät eivät ole yleisiä autoteitä, ja ne jätettiin pois: %2</translation>
    </message>
</context>
<context>
    <name>osm.railways</name>
    <message>
        <source>railway lines and platforms were left out: %1</source>
        <translation>radat ja laiturit jätettiin pois: %1</translation>
    </message>
</context>
<context>
    <name>osm.restrictions</name>
    <message>
        <source>turn restrictions were left out, so their turns are allowed: %1</source>
        <translation>kääntymiskiellot jätettiin pois, joten niiden käännökset sallitaan: %1</translation>
    </message>
</context>
<context>
    <name>osm.wide</name>
    <message>
        <source>the extract is more than %1 km across; cut out a smaller area</source>
        <translation>otteen läpimitta on yli %1 km; rajaa pienempi alue</translation>
    </message>
</context>
<context>
    <name>pack.not-empty</name>
    <message>
        <source>a project can be packed only into a new or empty folder</source>
        <translation>projektin voi pakata vain uuteen tai tyhjään kansioon</translation>
    </message>
</context>
<context>
    <name>parameter.constraint</name>
    <message>
        <source>the parameter %1 is %2, which its constraints do not allow</source>
        <translation>parametri %1 on %2, mitä sen rajoitteet eivät salli</translation>
    </message>
</context>
<context>
    <name>parameter.cycle</name>
    <message>
        <source>the parameter %1 depends on itself: %1 → %2</source>
        <translation>parametri %1 riippuu itsestään: %1 → %2</translation>
    </message>
</context>
<context>
    <name>parameter.duplicate</name>
    <message>
        <source>the parameter %1 is declared twice; the later value counts</source>
        <translation>parametri %1 on määritelty kahdesti; myöhempi arvo pätee</translation>
    </message>
</context>
<context>
    <name>parameter.unknown</name>
    <message>
        <source>the parameter %1 is not declared, or only further down</source>
        <translation>parametria %1 ei ole määritelty, tai se määritellään vasta alempana</translation>
    </message>
</context>
<context>
    <name>paste.along</name>
    <message>
        <source>&apos;%1&apos; came along</source>
        <translation>&apos;%1&apos; tuli mukana</translation>
    </message>
</context>
<context>
    <name>paste.entry</name>
    <message>
        <source>the catalog entry &apos;%1&apos; was written out in full</source>
        <translation>katalogin nimike &apos;%1&apos; kirjoitettiin auki</translation>
    </message>
</context>
<context>
    <name>paste.expression</name>
    <message>
        <source>OpenSCENARIO 1.0 has no expressions, so their values were written</source>
        <translation>OpenSCENARIO 1.0 ei tunne lausekkeita, joten tilalle kirjoitettiin niiden arvot</translation>
    </message>
</context>
<context>
    <name>paste.left-out</name>
    <message>
        <source>%1 was left out of &lt;%2&gt;, since OpenSCENARIO 1.%3 lacks it</source>
        <translation>%1 jätettiin pois elementistä &lt;%2&gt;, koska OpenSCENARIO 1.%3 ei tunne sitä</translation>
    </message>
</context>
<context>
    <name>paste.missing</name>
    <message>
        <source>there is no &apos;%1&apos; here</source>
        <translation>täällä ei ole kohdetta &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>paste.nowhere</name>
    <message>
        <source>there is no place for &lt;%1&gt; here</source>
        <translation>elementille &lt;%1&gt; ei ole tässä paikkaa</translation>
    </message>
</context>
<context>
    <name>paste.respelled</name>
    <message>
        <source>&apos;%1&apos; became &apos;%2&apos; for OpenSCENARIO 1.%3</source>
        <translation>&apos;%1&apos; muutettiin muotoon &apos;%2&apos; versiota OpenSCENARIO 1.%3 varten</translation>
    </message>
</context>
<context>
    <name>paste.road</name>
    <message>
        <source>there is no road &apos;%1&apos; here</source>
        <translation>täällä ei ole tietä &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>paste.version</name>
    <message>
        <source>OpenSCENARIO 1.%3 has no %1 in &lt;%2&gt;</source>
        <translation>OpenSCENARIO 1.%3 ei tunne osaa %1 elementissä &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>path.ambiguous</name>
    <message>
        <source>%1 matches several elements; choose one with [@id=&apos;…&apos;] or [1]</source>
        <translation>%1 vastaa useita elementtejä; valitse yksi lisäämällä [@id=&apos;…&apos;] tai [1]</translation>
    </message>
</context>
<context>
    <name>path.no-match</name>
    <message>
        <source>no element matches %1</source>
        <translation>mikään elementti ei vastaa polkua %1</translation>
    </message>
</context>
<context>
    <name>path.syntax</name>
    <message>
        <source>%1 is not a path like /OpenDRIVE/road[@id=&apos;7&apos;]/@name</source>
        <translation>%1 ei ole polku, kuten /OpenDRIVE/road[@id=&apos;7&apos;]/@name</translation>
    </message>
</context>
<context>
    <name>photo.geotiff</name>
    <message>
        <source>the image needs a world file beside it, such as %1; a GeoTIFF&apos;s own tags are not read, but &apos;listgeo -tfw&apos; writes one from them</source>
        <translation>kuvan vieressä on oltava world-tiedosto, kuten %1; GeoTIFFin omia tageja ei lueta, mutta ”listgeo -tfw” kirjoittaa niistä sellaisen</translation>
    </message>
</context>
<context>
    <name>photo.large</name>
    <message>
        <source>the orthophoto has more than %1 million pixels; crop it or scale it down</source>
        <translation>ortokuvassa on yli %1 miljoonaa pikseliä; rajaa tai pienennä sitä</translation>
    </message>
</context>
<context>
    <name>photo.no-world-file</name>
    <message>
        <source>the image needs a world file beside it, such as %1</source>
        <translation>kuvan vieressä on oltava world-tiedosto, kuten %1</translation>
    </message>
</context>
<context>
    <name>photo.unreadable</name>
    <message>
        <source>the orthophoto is missing, damaged, or not a PNG, JPEG, TIFF or BMP image</source>
        <translation>ortokuva puuttuu, on vioittunut tai ei ole PNG-, JPEG-, TIFF- tai BMP-kuva</translation>
    </message>
</context>
<context>
    <name>photo.world-file</name>
    <message>
        <source>a world file has six numbers, one to a line, and gives its pixels a size</source>
        <translation>world-tiedostossa on kuusi lukua, kukin omalla rivillään, ja se antaa pikseleille koon</translation>
    </message>
</context>
<context>
    <name>photo.world-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; ei ole luku</translation>
    </message>
</context>
<context>
    <name>position.beyond-road</name>
    <message>
        <source>s is %1, but road &apos;%2&apos; runs from 0 to %3</source>
        <translation>s on %1, mutta tie &apos;%2&apos; kattaa välin 0–%3</translation>
    </message>
</context>
<context>
    <name>position.no-georeference</name>
    <message>
        <source>the road has no geoReference that can place this latitude and longitude</source>
        <translation>tiellä ei ole geoReference-tietoa, jolla tämän leveys- ja pituusasteen voisi sijoittaa</translation>
    </message>
</context>
<context>
    <name>position.no-roads</name>
    <message>
        <source>no road can be found for this point</source>
        <translation>tälle pisteelle ei löydy tietä</translation>
    </message>
</context>
<context>
    <name>position.unknown-lane</name>
    <message>
        <source>road &apos;%1&apos; has no lane %2 at s = %3</source>
        <translation>tiellä &apos;%1&apos; ei ole kaistaa %2 kohdassa s = %3</translation>
    </message>
</context>
<context>
    <name>position.unknown-road</name>
    <message>
        <source>there is no road &apos;%1&apos;</source>
        <translation>tietä &apos;%1&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>problems.too-many</name>
    <message>
        <source>there are more problems than the %1 that are listed</source>
        <translation>ongelmia on enemmän kuin luetellut %1</translation>
    </message>
</context>
<context>
    <name>profile.bad-name</name>
    <message>
        <source>a name cannot be empty, begin with $, or begin or end with a space</source>
        <translation>nimi ei voi olla tyhjä, alkaa merkillä $ eikä alkaa tai päättyä välilyöntiin</translation>
    </message>
</context>
<context>
    <name>profile.bad-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is &apos;%2&apos;, which is not a number</source>
        <translation>vaihtoehdon &apos;%1&apos; todennäköisyys on &apos;%2&apos;, joka ei ole luku</translation>
    </message>
</context>
<context>
    <name>profile.blind</name>
    <message>
        <source>%1 is linked to no sensor, so it sees nothing</source>
        <translation>%1 ei ole kytketty anturiin, joten se ei näe mitään</translation>
    </message>
</context>
<context>
    <name>profile.duplicate</name>
    <message>
        <source>a second %1 profile is named &apos;%2&apos;, and is left out</source>
        <translation>toisenkin %1-profiilin nimi on &apos;%2&apos;, ja se jätetään pois</translation>
    </message>
</context>
<context>
    <name>profile.duplicate-sensor</name>
    <message>
        <source>a second sensor has the id %1, and is left out</source>
        <translation>toisenkin anturin tunnus on %1, ja se jätetään pois</translation>
    </message>
</context>
<context>
    <name>profile.in-use</name>
    <message>
        <source>&apos;%1&apos; is defined by this profile; give it another one first</source>
        <translation>&apos;%1&apos; on määritelty tällä profiililla; anna sille ensin toinen</translation>
    </message>
</context>
<context>
    <name>profile.incomplete</name>
    <message>
        <source>the agent profile &apos;%1&apos; needs a driver and a vehicle</source>
        <translation>agenttiprofiili &apos;%1&apos; tarvitsee kuljettajan ja ajoneuvon</translation>
    </message>
</context>
<context>
    <name>profile.name-taken</name>
    <message>
        <source>another profile of this type is named &apos;%1&apos;</source>
        <translation>toisen samantyyppisen profiilin nimi on &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>profile.negative-mean</name>
    <message>
        <source>such a distribution has only positive values</source>
        <translation>tällaisella jakaumalla on vain positiivisia arvoja</translation>
    </message>
</context>
<context>
    <name>profile.negative-share</name>
    <message>
        <source>the probability of &apos;%1&apos; is %2, which is negative</source>
        <translation>vaihtoehdon &apos;%1&apos; todennäköisyys on %2 eli negatiivinen</translation>
    </message>
</context>
<context>
    <name>profile.negative-spread</name>
    <message>
        <source>the %1 of %2 is negative</source>
        <translation>kohteen %2 %1 on negatiivinen</translation>
    </message>
</context>
<context>
    <name>profile.no-driver-type</name>
    <message>
        <source>the driver profile has no Type</source>
        <translation>kuljettajaprofiililta puuttuu Type</translation>
    </message>
</context>
<context>
    <name>profile.no-follower</name>
    <message>
        <source>&apos;%1&apos; ignores lane changes and trajectories, since its vehicle has no trajectory follower</source>
        <translation>&apos;%1&apos; ei noudata kaistanvaihtoja eikä liikeratoja, koska sen ajoneuvossa ei ole liikeradan seuraajaa</translation>
    </message>
</context>
<context>
    <name>profile.no-number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a number</source>
        <translation>%1 on &apos;%2&apos;, joka ei ole luku</translation>
    </message>
</context>
<context>
    <name>profile.no-sensor</name>
    <message>
        <source>the link is to sensor %1, which the vehicle does not have</source>
        <translation>kytkentä osoittaa anturiin %1, jota ajoneuvossa ei ole</translation>
    </message>
</context>
<context>
    <name>profile.no-system</name>
    <message>
        <source>%1 has no system with the id &apos;%2&apos;</source>
        <translation>tiedostossa %1 ei ole järjestelmää, jonka tunnus on &apos;%2&apos;</translation>
    </message>
</context>
<context>
    <name>profile.not-normal</name>
    <message>
        <source>the probabilities in %1 add up to %2, and count in proportion</source>
        <translation>luettelon %1 todennäköisyyksien summa on %2, ja ne tulkitaan suhdeluvuiksi</translation>
    </message>
</context>
<context>
    <name>profile.reversed-bounds</name>
    <message>
        <source>the bounds of %1 are reversed: its least value is above its greatest</source>
        <translation>kohteen %1 rajat ovat väärin päin: pienin arvo ylittää suurimman</translation>
    </message>
</context>
<context>
    <name>profile.reversed-scatter</name>
    <message>
        <source>the bounds are reversed: lowerBound is %1 and upperBound is %2</source>
        <translation>rajat ovat väärin päin: lowerBound on %1 ja upperBound on %2</translation>
    </message>
</context>
<context>
    <name>profile.too-deep</name>
    <message>
        <source>lists and references nest beyond the limit of %1 levels or %2 values; a profile may refer to itself</source>
        <translation>sisäkkäiset luettelot ja viittaukset ylittävät %1 tason tai %2 arvon rajan; profiili saattaa viitata itseensä</translation>
    </message>
</context>
<context>
    <name>profile.too-many-sensors</name>
    <message>
        <source>the vehicle has more sensors than the limit of %1</source>
        <translation>ajoneuvon anturien määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>profile.trajectory-order</name>
    <message>
        <source>the point&apos;s time is not after the one before, so it is left out</source>
        <translation>pisteen aika ei ole edellistä myöhempi, joten se jätetään pois</translation>
    </message>
</context>
<context>
    <name>profile.trajectory-short</name>
    <message>
        <source>the trajectory has fewer than two points</source>
        <translation>liikeradalla on alle kaksi pistettä</translation>
    </message>
</context>
<context>
    <name>profile.unknown</name>
    <message>
        <source>there is no %1 profile named &apos;%2&apos;</source>
        <translation>%1-profiilia nimeltä &apos;%2&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>profile.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to give a profile to</source>
        <translation>skenaariossa ei ole toimijaa &apos;%1&apos;, jolle profiilin voisi antaa</translation>
    </message>
</context>
<context>
    <name>profile.unknown-model</name>
    <message>
        <source>the scenario&apos;s catalogs have no vehicle model &apos;%1&apos;</source>
        <translation>skenaarion katalogeissa ei ole ajoneuvomallia &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>profile.unknown-module</name>
    <message>
        <source>the blueprint has no component &apos;%1&apos;</source>
        <translation>järjestelmäpohjassa ei ole komponenttia &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>profile.zero-sum</name>
    <message>
        <source>the probabilities in %1 add up to zero, so nothing can be drawn</source>
        <translation>luettelon %1 todennäköisyyksien summa on nolla, joten mitään ei voi arpoa</translation>
    </message>
</context>
<context>
    <name>project.empty</name>
    <message>
        <source>the project names neither a &lt;Scenario&gt; nor a &lt;Road&gt;</source>
        <translation>projekti ei nimeä elementtiä &lt;Scenario&gt; eikä &lt;Road&gt;</translation>
    </message>
</context>
<context>
    <name>project.foreign-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, so this is not a road, a scenario, an openPASS configuration or catalog, or a Twinlane project</source>
        <translation>juurielementti on &lt;%1&gt;, joten tämä ei ole tie, skenaario, openPASS-määritys tai -katalogi eikä Twinlane-projekti</translation>
    </message>
</context>
<context>
    <name>project.legacy-incomplete</name>
    <message>
        <source>the scenario needs a &lt;Storyboard&gt;, and a &lt;Logics&gt; that names its road</source>
        <translation>skenaario tarvitsee elementin &lt;Storyboard&gt; sekä elementin &lt;Logics&gt;, joka nimeää sen tien</translation>
    </message>
</context>
<context>
    <name>project.missing-file</name>
    <message>
        <source>the file &apos;%1&apos; that &lt;%2&gt; names does not exist</source>
        <translation>tiedostoa &apos;%1&apos;, jonka &lt;%2&gt; nimeää, ei ole</translation>
    </message>
</context>
<context>
    <name>project.newer</name>
    <message>
        <source>the project has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>projektin muotoversio %1 on uudemmasta Twinlanesta; tämä lukee versioon %2 asti</translation>
    </message>
</context>
<context>
    <name>project.no-experiment</name>
    <message>
        <source>an openPASS configuration must name a &lt;ProfilesCatalog&gt; and an &lt;OpenScenarioFile&gt;</source>
        <translation>openPASS-määrityksessä on oltava &lt;ProfilesCatalog&gt; ja &lt;OpenScenarioFile&gt;</translation>
    </message>
</context>
<context>
    <name>project.no-storyboard</name>
    <message>
        <source>the file has no &lt;Storyboard&gt;, so it is not a scenario; it ends with &lt;%1&gt;</source>
        <translation>tiedostosta puuttuu &lt;Storyboard&gt;, joten se ei ole skenaario; se päättyy elementtiin &lt;%1&gt;</translation>
    </message>
</context>
<context>
    <name>project.unknown-element</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but means nothing to this Twinlane</source>
        <translation>&lt;%1&gt; säilyy tiedostossa mutta ei merkitse tälle Twinlanelle mitään</translation>
    </message>
</context>
<context>
    <name>project.unknown-parameter</name>
    <message>
        <source>the scenario declares no parameter %1</source>
        <translation>skenaario ei määrittele parametria %1</translation>
    </message>
</context>
<context>
    <name>project.wrong-root</name>
    <message>
        <source>the root element is &lt;%1&gt;, but &lt;%2&gt; is needed</source>
        <translation>juurielementti on &lt;%1&gt;, mutta tarvitaan &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>protocol.clock</name>
    <message>
        <source>a live twin keeps real time by itself</source>
        <translation>live-kaksonen pysyy reaaliajassa itsestään</translation>
    </message>
</context>
<context>
    <name>protocol.field</name>
    <message>
        <source>&apos;%1&apos; must be %2</source>
        <translation>kentän &apos;%1&apos; on oltava %2</translation>
    </message>
</context>
<context>
    <name>protocol.full</name>
    <message>
        <source>the server has %1 clients already</source>
        <translation>palvelimella on jo %1 asiakasta</translation>
    </message>
</context>
<context>
    <name>protocol.hello</name>
    <message>
        <source>the first request, and only that, must be &apos;hello&apos;</source>
        <translation>ensimmäisen pyynnön, ja vain sen, on oltava &apos;hello&apos;</translation>
    </message>
</context>
<context>
    <name>protocol.malformed</name>
    <message>
        <source>the line is no JSON object: %1</source>
        <translation>rivi ei ole JSON-olio: %1</translation>
    </message>
</context>
<context>
    <name>protocol.priorities</name>
    <message>
        <source>&apos;%1&apos; needs a lower number than &apos;%2&apos;, which would otherwise lag a step behind</source>
        <translation>&apos;%1&apos; tarvitsee pienemmän numeron kuin &apos;%2&apos;, joka jäisi muuten askeleen jälkeen</translation>
    </message>
</context>
<context>
    <name>protocol.role</name>
    <message>
        <source>this client&apos;s role does not allow &apos;%1&apos;</source>
        <translation>tämän asiakkaan rooli ei salli pyyntöä &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>protocol.sample-time</name>
    <message>
        <source>the sample time must be a multiple of the step, %1 s</source>
        <translation>näytevälin on oltava askeleen (%1 s) monikerta</translation>
    </message>
</context>
<context>
    <name>protocol.silent</name>
    <message>
        <source>the client has been silent for %1 s</source>
        <translation>asiakas on ollut vaiti %1 s</translation>
    </message>
</context>
<context>
    <name>protocol.slow</name>
    <message>
        <source>the client has left 16 MB unread</source>
        <translation>asiakas on jättänyt lukematta 16 MB</translation>
    </message>
</context>
<context>
    <name>protocol.taken</name>
    <message>
        <source>&apos;%1&apos; owns the clock already</source>
        <translation>&apos;%1&apos; hallitsee jo kelloa</translation>
    </message>
</context>
<context>
    <name>protocol.token</name>
    <message>
        <source>the token is missing or wrong</source>
        <translation>pääsyavain puuttuu tai on väärä</translation>
    </message>
</context>
<context>
    <name>protocol.too-large</name>
    <message>
        <source>a line may have 1 MB, and nest 16 deep</source>
        <translation>rivin koko saa olla 1 MB ja sisäkkäisyys 16 tasoa</translation>
    </message>
</context>
<context>
    <name>protocol.twin</name>
    <message>
        <source>a live twin does not allow &apos;%1&apos;</source>
        <translation>live-kaksonen ei salli pyyntöä &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>protocol.unknown-agent</name>
    <message>
        <source>there is no agent &apos;%1&apos;</source>
        <translation>agenttia &apos;%1&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>protocol.unknown-type</name>
    <message>
        <source>this server knows no request &apos;%1&apos;</source>
        <translation>tämä palvelin ei tunne pyyntöä &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>protocol.version</name>
    <message>
        <source>the client speaks version %1, and this Twinlane up to %2</source>
        <translation>asiakas käyttää versiota %1, ja tämä Twinlane tukee versioon %2 asti</translation>
    </message>
</context>
<context>
    <name>recording.cut-short</name>
    <message>
        <source>the recording is cut short after %1 s</source>
        <translation>tallenne katkeaa kohdassa %1 s</translation>
    </message>
</context>
<context>
    <name>recording.damaged</name>
    <message>
        <source>the recording is damaged, so it ends after %1 s: %2</source>
        <translation>tallenne on vioittunut, joten se päättyy kohdassa %1 s: %2</translation>
    </message>
</context>
<context>
    <name>recording.foreign</name>
    <message>
        <source>this is not a Twinlane recording; &apos;run --record&apos; makes one</source>
        <translation>tämä ei ole Twinlane-tallenne; sellaisen tekee &apos;run --record&apos;</translation>
    </message>
</context>
<context>
    <name>recording.hole</name>
    <message>
        <source>the recording is damaged, so the traffic from %1 to %2 s is missing</source>
        <translation>tallenne on vioittunut, joten liikenne puuttuu väliltä %1–%2 s</translation>
    </message>
</context>
<context>
    <name>recording.lacks-file</name>
    <message>
        <source>the recording does not hold this file</source>
        <translation>tallenne ei sisällä tätä tiedostoa</translation>
    </message>
</context>
<context>
    <name>recording.line-ends</name>
    <message>
        <source>the recording&apos;s line ends have been converted; copy it as a binary file</source>
        <translation>tallenteen rivinvaihdot on muunnettu; kopioi se binääritiedostona</translation>
    </message>
</context>
<context>
    <name>recording.mismatch</name>
    <message>
        <source>the run does not match the files that are stored with it; twinlane-cli replay can still read it</source>
        <translation>ajo ei vastaa sen mukana tallennettuja tiedostoja; twinlane-cli replay voi silti lukea sen</translation>
    </message>
</context>
<context>
    <name>recording.misnamed</name>
    <message>
        <source>the recording is whole, but cannot be renamed to %1: %2</source>
        <translation>tallenne on ehjä, mutta sille ei voi antaa nimeä %1: %2</translation>
    </message>
</context>
<context>
    <name>recording.newer</name>
    <message>
        <source>the recording has format version %1, from a newer Twinlane; this one reads up to %2</source>
        <translation>tallenteen muotoversio %1 on uudemmasta Twinlanesta; tämä lukee versioon %2 asti</translation>
    </message>
</context>
<context>
    <name>recording.no-chunk</name>
    <message>
        <source>the recording is cut short before the end of its first chunk</source>
        <translation>tallenne katkeaa ennen ensimmäisen lohkonsa loppua</translation>
    </message>
</context>
<context>
    <name>recording.other-components</name>
    <message>
        <source>the recorded components or conditions do not all match the recording&apos;s files, so some are not shown</source>
        <translation>kaikki tallennetut komponentit tai ehdot eivät vastaa tallenteen tiedostoja, joten osaa ei näytetä</translation>
    </message>
</context>
<context>
    <name>recording.other-streets</name>
    <message>
        <source>this Twinlane surveys the streets in another way, so the recording shows no locks or signals</source>
        <translation>tämä Twinlane tulkitsee katuverkon toisin, joten tallenne ei näytä varauksia eikä opastimia</translation>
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
        <translation>tallenne on vioittunut ennen ensimmäisen lohkonsa loppua: %1</translation>
    </message>
</context>
<context>
    <name>recording.stopped</name>
    <message>
        <source>the recording stops here, and is whole up to %1 s: %2</source>
        <translation>tallenne päättyy tähän ja on ehjä kohtaan %1 s asti: %2</translation>
    </message>
</context>
<context>
    <name>recording.unfinished</name>
    <message>
        <source>the run is still being simulated; try again when it has ended</source>
        <translation>ajoa simuloidaan vielä; yritä uudelleen, kun se on päättynyt</translation>
    </message>
</context>
<context>
    <name>recording.unfit</name>
    <message>
        <source>the run does not fit the format of recordings: %1</source>
        <translation>ajo ei sovi tallenteiden muotoon: %1</translation>
    </message>
</context>
<context>
    <name>road.absent-junction</name>
    <message>
        <source>road %1 links to junction %2, which is not in the file</source>
        <translation>tie %1 kytkeytyy liittymään %2, jota ei ole tiedostossa</translation>
    </message>
</context>
<context>
    <name>road.absent-road</name>
    <message>
        <source>road %1 links to road %2, which is not in the file</source>
        <translation>tie %1 kytkeytyy tiehen %2, jota ei ole tiedostossa</translation>
    </message>
</context>
<context>
    <name>road.absurd</name>
    <message>
        <source>a polynomial of road %1 gives an absurd length, width or height</source>
        <translation>tien %1 polynomi antaa järjettömän pituuden, leveyden tai korkeuden</translation>
    </message>
</context>
<context>
    <name>road.border-sign</name>
    <message>
        <source>the border of right-hand lane %1 is positive; it is read as negative</source>
        <translation>oikeanpuoleisen kaistan %1 reuna on positiivinen; se luetaan negatiivisena</translation>
    </message>
</context>
<context>
    <name>road.duplicate-id</name>
    <message>
        <source>a second &lt;%1&gt; has the id %2, and is left out</source>
        <translation>toisenkin &lt;%1&gt;-elementin tunnus on %2, ja se jätetään pois</translation>
    </message>
</context>
<context>
    <name>road.duplicate-lane</name>
    <message>
        <source>the section has a second lane %1, which is left out</source>
        <translation>osuudella on toinenkin kaista %1, joka jätetään pois</translation>
    </message>
</context>
<context>
    <name>road.geometry-kind</name>
    <message>
        <source>the geometry names no known curve; it is read as a line</source>
        <translation>geometria ei nimeä tunnettua käyrää; se luetaan suorana</translation>
    </message>
</context>
<context>
    <name>road.incomplete</name>
    <message>
        <source>road %1 has no &lt;%2&gt;</source>
        <translation>tieltä %1 puuttuu &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>road.length</name>
    <message>
        <source>road %1 has length %2 m, but its geometry ends at %3 m</source>
        <translation>tien %1 pituus on %2 m, mutta sen geometria päättyy kohtaan %3 m</translation>
    </message>
</context>
<context>
    <name>road.negative-size</name>
    <message>
        <source>object %1 has a negative size</source>
        <translation>kohteen %1 koko on negatiivinen</translation>
    </message>
</context>
<context>
    <name>road.negative-width</name>
    <message>
        <source>lane %1 has a negative width</source>
        <translation>kaistan %1 leveys on negatiivinen</translation>
    </message>
</context>
<context>
    <name>road.network-length</name>
    <message>
        <source>the roads&apos; total length is beyond the limit of %1 km</source>
        <translation>teiden yhteispituus ylittää rajan %1 km</translation>
    </message>
</context>
<context>
    <name>road.newer-version</name>
    <message>
        <source>OpenDRIVE %1.%2 is newer than Twinlane knows; it is read as 1.%3</source>
        <translation>OpenDRIVE %1.%2 on uudempi kuin Twinlane tuntee; se luetaan versiona 1.%3</translation>
    </message>
</context>
<context>
    <name>road.no-header</name>
    <message>
        <source>the file has no &lt;header&gt;; it is read as OpenDRIVE 1.4</source>
        <translation>tiedostosta puuttuu &lt;header&gt;; se luetaan versiona OpenDRIVE 1.4</translation>
    </message>
</context>
<context>
    <name>road.repeat-limit</name>
    <message>
        <source>only the first %1 copies of the object are placed</source>
        <translation>kohteesta sijoitetaan vain ensimmäiset %1 kopiota</translation>
    </message>
</context>
<context>
    <name>road.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but does not shape the surface</source>
        <translation>&lt;%1&gt; säilyy tiedostossa mutta ei muotoile pintaa</translation>
    </message>
</context>
<context>
    <name>roadwork.cannot-join</name>
    <message>
        <source>roads %1 and %2 cannot be one: they close a ring, or keep to different sides</source>
        <translation>teitä %1 ja %2 ei voi yhdistää: ne sulkevat renkaan, tai niillä ajetaan eri puolilla</translation>
    </message>
</context>
<context>
    <name>roadwork.center-lane</name>
    <message>
        <source>the centre line has only its marking</source>
        <translation>keskiviivalla on vain tiemerkintänsä</translation>
    </message>
</context>
<context>
    <name>roadwork.connector</name>
    <message>
        <source>road %1 is part of a junction, whose lanes follow from its arms and turns</source>
        <translation>tie %1 on osa liittymää, jonka kaistat määräytyvät haaroista ja käännöksistä</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-height</name>
    <message>
        <source>the ends of a junction&apos;s road follow its arms</source>
        <translation>liittymän tien päät seuraavat sen haaroja</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-shape</name>
    <message>
        <source>road %1 is part of a junction, whose shape follows from its arms</source>
        <translation>tie %1 on osa liittymää, jonka muoto määräytyy haaroista</translation>
    </message>
</context>
<context>
    <name>roadwork.connector-split</name>
    <message>
        <source>road %1 is part of a junction, and cannot be split</source>
        <translation>tie %1 on osa liittymää, eikä sitä voi katkaista</translation>
    </message>
</context>
<context>
    <name>roadwork.direct</name>
    <message>
        <source>the roads of this junction meet directly; rebuild it to give it turns</source>
        <translation>tämän liittymän tiet kohtaavat suoraan; rakenna se uudelleen, niin se saa käännökset</translation>
    </message>
</context>
<context>
    <name>roadwork.few-corners</name>
    <message>
        <source>this needs two points or more</source>
        <translation>tähän tarvitaan vähintään kaksi pistettä</translation>
    </message>
</context>
<context>
    <name>roadwork.item-lost</name>
    <message>
        <source>%1 (%2) of road %3 has lost its place, and was removed</source>
        <translation>tien %3 %1 (%2) menetti paikkansa, ja se poistettiin</translation>
    </message>
</context>
<context>
    <name>roadwork.last-lane</name>
    <message>
        <source>this is the road&apos;s last lane; delete the road instead</source>
        <translation>tämä on tien viimeinen kaista; poista sen sijaan tie</translation>
    </message>
</context>
<context>
    <name>roadwork.last-turn</name>
    <message>
        <source>this is the junction&apos;s last turn; delete the junction instead</source>
        <translation>tämä on liittymän viimeinen käännös; poista sen sijaan liittymä</translation>
    </message>
</context>
<context>
    <name>roadwork.low-bridge</name>
    <message>
        <source>it passes road %1 at a height of %2 m; a bridge needs %3 m</source>
        <translation>se risteää tien %1 kanssa korkeuserolla %2 m; siltaan tarvitaan %3 m</translation>
    </message>
</context>
<context>
    <name>roadwork.no-approach</name>
    <message>
        <source>road %1 has no lane for cars towards this end</source>
        <translation>tiellä %1 ei ole autokaistaa tätä päätä kohti</translation>
    </message>
</context>
<context>
    <name>roadwork.no-ends</name>
    <message>
        <source>roads can be joined only where they meet end to end, or both have a free end</source>
        <translation>tiet voi yhdistää vain, jos niiden päät kohtaavat tai kummallakin on vapaa pää</translation>
    </message>
</context>
<context>
    <name>roadwork.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; before roads can be added</source>
        <translation>tietiedostossa on oltava &lt;header&gt;, ennen kuin teitä voi lisätä</translation>
    </message>
</context>
<context>
    <name>roadwork.no-item</name>
    <message>
        <source>road %1 has no sign or object %2</source>
        <translation>tiellä %1 ei ole liikennemerkkiä tai kohdetta %2</translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane</name>
    <message>
        <source>road %1 has no lane %2 there</source>
        <translation>tiellä %1 ei ole siinä kaistaa %2</translation>
    </message>
</context>
<context>
    <name>roadwork.no-lane-beyond</name>
    <message>
        <source>there is no lane for it to go on in; add one to the next stretch instead</source>
        <translation>sille ei ole kaistaa, jolla jatkaa; lisää kaista sen sijaan seuraavalle osuudelle</translation>
    </message>
</context>
<context>
    <name>roadwork.no-points</name>
    <message>
        <source>a road needs two points</source>
        <translation>tie tarvitsee kaksi pistettä</translation>
    </message>
</context>
<context>
    <name>roadwork.no-road-near</name>
    <message>
        <source>signs and objects belong to a road, and there is none within 300 m</source>
        <translation>liikennemerkit ja kohteet kuuluvat tiehen, eikä 300 metrin säteellä ole tietä</translation>
    </message>
</context>
<context>
    <name>roadwork.no-room-to-turn</name>
    <message>
        <source>there is no room to turn between these lanes</source>
        <translation>näiden kaistojen välillä ei ole tilaa kääntyä</translation>
    </message>
</context>
<context>
    <name>roadwork.no-turn</name>
    <message>
        <source>a turn leads from a lane that enters the junction to one that leaves it</source>
        <translation>käännös johtaa liittymään tulevalta kaistalta siitä lähtevälle</translation>
    </message>
</context>
<context>
    <name>roadwork.overlap</name>
    <message>
        <source>it overlaps road %1 without crossing it</source>
        <translation>se on päällekkäin tien %1 kanssa risteämättä sitä</translation>
    </message>
</context>
<context>
    <name>roadwork.overlaps-itself</name>
    <message>
        <source>the road overlaps itself</source>
        <translation>tie on päällekkäin itsensä kanssa</translation>
    </message>
</context>
<context>
    <name>roadwork.shallow</name>
    <message>
        <source>the roads meet at too shallow an angle, and overlap for too long</source>
        <translation>tiet kohtaavat liian loivassa kulmassa ja ovat päällekkäin liian pitkään</translation>
    </message>
</context>
<context>
    <name>roadwork.shaped</name>
    <message>
        <source>road %1 has a lateral shape, so it cannot be turned round</source>
        <translation>tiellä %1 on poikittaismuoto, joten sen suuntaa ei voi kääntää</translation>
    </message>
</context>
<context>
    <name>roadwork.short</name>
    <message>
        <source>the road is too short; it needs %1 m</source>
        <translation>tie on liian lyhyt; tarvitaan %1 m</translation>
    </message>
</context>
<context>
    <name>roadwork.short-for-pocket</name>
    <message>
        <source>road %1 is too short for a turn pocket</source>
        <translation>tie %1 on liian lyhyt kääntymiskaistalle</translation>
    </message>
</context>
<context>
    <name>roadwork.single-side</name>
    <message>
        <source>road %1 has lane sections for a single side, which can be edited only as XML</source>
        <translation>tiellä %1 on yksipuolisia kaistaosuuksia, joita voi muokata vain XML-muodossa</translation>
    </message>
</context>
<context>
    <name>roadwork.small-ring</name>
    <message>
        <source>the roundabout is too small for the roads that meet it</source>
        <translation>kiertoliittymä on liian pieni siihen liittyville teille</translation>
    </message>
</context>
<context>
    <name>roadwork.split-at-end</name>
    <message>
        <source>a road cannot be split within a metre of its end</source>
        <translation>tietä ei voi katkaista metriä lähempää sen päätä</translation>
    </message>
</context>
<context>
    <name>roadwork.steep</name>
    <message>
        <source>the road is too steep here, at %1%; give it more length to climb</source>
        <translation>tie on tässä liian jyrkkä, %1 %; anna nousulle lisää pituutta</translation>
    </message>
</context>
<context>
    <name>roadwork.steep-junction</name>
    <message>
        <source>the junction&apos;s arms are too far apart in height</source>
        <translation>liittymän haarojen korkeusero on liian suuri</translation>
    </message>
</context>
<context>
    <name>roadwork.tangled</name>
    <message>
        <source>the road meets too many others at once</source>
        <translation>tie kohtaa liian monta muuta kerralla</translation>
    </message>
</context>
<context>
    <name>roadwork.tight</name>
    <message>
        <source>the bend is too tight: its radius is %1 m, and this road needs %2 m</source>
        <translation>kaarre on liian jyrkkä: sen säde on %1 m, ja tälle tielle tarvitaan %2 m</translation>
    </message>
</context>
<context>
    <name>roadwork.tight-joint</name>
    <message>
        <source>the roads meet at too sharp an angle to be joined</source>
        <translation>tiet kohtaavat liian terävässä kulmassa yhdistettäviksi</translation>
    </message>
</context>
<context>
    <name>roadwork.tiny-ring</name>
    <message>
        <source>a roundabout needs a radius of %1 m or more</source>
        <translation>kiertoliittymän säteen on oltava vähintään %1 m</translation>
    </message>
</context>
<context>
    <name>roadwork.unknown</name>
    <message>
        <source>the map has no usable road or junction %1</source>
        <translation>kartassa ei ole käyttökelpoista tietä tai liittymää %1</translation>
    </message>
</context>
<context>
    <name>roadwork.within-junction</name>
    <message>
        <source>the road is too short to reach out of its junction</source>
        <translation>tie on liian lyhyt ulottuakseen ulos liittymästään</translation>
    </message>
</context>
<context>
    <name>roadwork.wrong-way-ramp</name>
    <message>
        <source>the ramp would cross oncoming lanes; draw it the way that its traffic goes</source>
        <translation>ramppi ylittäisi vastaantulevien kaistat; piirrä se ajosuuntaansa</translation>
    </message>
</context>
<context>
    <name>robot.no-drive</name>
    <message>
        <source>a robot needs a &lt;DifferentialDrive&gt; or an &lt;AckermannDrive&gt;</source>
        <translation>robotissa on oltava &lt;DifferentialDrive&gt; tai &lt;AckermannDrive&gt;</translation>
    </message>
</context>
<context>
    <name>robot.no-lidar</name>
    <message>
        <source>&lt;%1&gt; does nothing, since the robot has no &lt;Lidar&gt;</source>
        <translation>&lt;%1&gt; ei tee mitään, koska robotista puuttuu &lt;Lidar&gt;</translation>
    </message>
</context>
<context>
    <name>robot.same-name</name>
    <message>
        <source>another profile is named &apos;%1&apos; already</source>
        <translation>toisen profiilin nimi on jo &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>robot.twice</name>
    <message>
        <source>a robot has only one part like &lt;%1&gt;</source>
        <translation>robotissa on vain yksi sellainen osa kuin &lt;%1&gt;</translation>
    </message>
</context>
<context>
    <name>robot.unknown-profile</name>
    <message>
        <source>there is no robot profile &apos;%1&apos;</source>
        <translation>robottiprofiilia &apos;%1&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>ros.dds</name>
    <message>
        <source>DDS refuses this: %1</source>
        <translation>DDS ei hyväksy tätä: %1</translation>
    </message>
</context>
<context>
    <name>ros.domain</name>
    <message>
        <source>a domain is a whole number from 0 to 232</source>
        <translation>domain on kokonaisluku väliltä 0–232</translation>
    </message>
</context>
<context>
    <name>ros.master</name>
    <message>
        <source>no ROS master answers here</source>
        <translation>mikään ROS master ei vastaa täällä</translation>
    </message>
</context>
<context>
    <name>ros.shut-down</name>
    <message>
        <source>ROS has shut this node down</source>
        <translation>ROS on sammuttanut tämän solmun</translation>
    </message>
</context>
<context>
    <name>ros.topic</name>
    <message>
        <source>the master does not take this topic</source>
        <translation>master ei hyväksy tätä aihetta</translation>
    </message>
</context>
<context>
    <name>ros.uri</name>
    <message>
        <source>a master&apos;s address looks like http://HOST:PORT</source>
        <translation>masterin osoite on muotoa http://HOST:PORT</translation>
    </message>
</context>
<context>
    <name>route.off-road</name>
    <message>
        <source>waypoint %1 of the route is not on a road</source>
        <translation>reitin reittipiste %1 ei ole tiellä</translation>
    </message>
</context>
<context>
    <name>run.feed-entity</name>
    <message>
        <source>the recording has inputs for &apos;%1&apos;, which is no entity of the scenario</source>
        <translation>tallenteessa on syötteitä kohteelle &apos;%1&apos;, joka ei ole skenaarion toimija</translation>
    </message>
</context>
<context>
    <name>run.time-limit</name>
    <message>
        <source>no stop trigger fired, so the run ended after %1 s; --until sets another end</source>
        <translation>lopetuslaukaisin ei lauennut, joten ajo päättyi hetkellä %1 s; --until asettaa toisen lopun</translation>
    </message>
</context>
<context>
    <name>runs.name</name>
    <message>
        <source>a run needs a name that no other has</source>
        <translation>ajo tarvitsee nimen, jota ei ole muilla</translation>
    </message>
</context>
<context>
    <name>save.changed-on-disk</name>
    <message>
        <source>another program has changed this file meanwhile</source>
        <translation>toinen ohjelma on sillä välin muuttanut tätä tiedostoa</translation>
    </message>
</context>
<context>
    <name>save.extension</name>
    <message>
        <source>this kind of file needs the extension %1, and a file of that name exists already</source>
        <translation>tällainen tiedosto tarvitsee päätteen %1, ja sen niminen tiedosto on jo olemassa</translation>
    </message>
</context>
<context>
    <name>save.in-the-way</name>
    <message>
        <source>another file of this name is in the way; choose an empty folder</source>
        <translation>toinen samanniminen tiedosto on esteenä; valitse tyhjä kansio</translation>
    </message>
</context>
<context>
    <name>scenario.component-command</name>
    <message>
        <source>SetComponentState needs a component, and then Acting, Armed or Disabled</source>
        <translation>SetComponentState tarvitsee komponentin ja sen jälkeen arvon Acting, Armed tai Disabled</translation>
    </message>
</context>
<context>
    <name>scenario.custom-command</name>
    <message>
        <source>the custom command &apos;%1&apos; is kept in the file, and never run</source>
        <translation>oma komento &apos;%1&apos; säilyy tiedostossa, mutta sitä ei suoriteta</translation>
    </message>
</context>
<context>
    <name>scenario.duplicate-entity</name>
    <message>
        <source>a second entity is named &apos;%1&apos;, and is left out</source>
        <translation>toisenkin toimijan nimi on &apos;%1&apos;, ja se jätetään pois</translation>
    </message>
</context>
<context>
    <name>scenario.empty-element</name>
    <message>
        <source>&lt;%1&gt; is empty, and is ignored</source>
        <translation>&lt;%1&gt; on tyhjä, ja se ohitetaan</translation>
    </message>
</context>
<context>
    <name>scenario.misplaced</name>
    <message>
        <source>&lt;%1&gt; does not belong in &lt;%2&gt;, and is ignored</source>
        <translation>&lt;%1&gt; ei kuulu elementtiin &lt;%2&gt;, ja se ohitetaan</translation>
    </message>
</context>
<context>
    <name>scenario.missing-child</name>
    <message>
        <source>&lt;%1&gt; lacks its &lt;%2&gt;, and is ignored</source>
        <translation>elementistä &lt;%1&gt; puuttuu &lt;%2&gt;, ja se ohitetaan</translation>
    </message>
</context>
<context>
    <name>scenario.negative-dynamics</name>
    <message>
        <source>a change cannot take a negative time or distance</source>
        <translation>muutoksen aika tai matka ei voi olla negatiivinen</translation>
    </message>
</context>
<context>
    <name>scenario.no-header</name>
    <message>
        <source>the file has no &lt;FileHeader&gt;; it is read as OpenSCENARIO 1.%1</source>
        <translation>tiedostosta puuttuu &lt;FileHeader&gt;; se luetaan versiona OpenSCENARIO 1.%1</translation>
    </message>
</context>
<context>
    <name>scenario.not-an-entity</name>
    <message>
        <source>a &lt;%1&gt; is not a vehicle, a pedestrian or an object</source>
        <translation>&lt;%1&gt; ei ole ajoneuvo, jalankulkija eikä esine</translation>
    </message>
</context>
<context>
    <name>scenario.not-one-entity</name>
    <message>
        <source>&apos;%1&apos; is a selection of %2 entities, but &lt;%3&gt; needs exactly one</source>
        <translation>&apos;%1&apos; on %2 toimijan valinta, mutta &lt;%3&gt; tarvitsee tasan yhden</translation>
    </message>
</context>
<context>
    <name>scenario.too-deep</name>
    <message>
        <source>routes, trajectories or trailers are defined within each other beyond the limit of %1 levels; a catalog entry may refer to itself</source>
        <translation>sisäkkäin määritellyt reitit, liikeradat tai perävaunut ylittävät %1 tason rajan; katalogin nimike saattaa viitata itseensä</translation>
    </message>
</context>
<context>
    <name>scenario.too-large</name>
    <message>
        <source>the storyboard has more elements than the limit of %1</source>
        <translation>käsikirjoituksen elementtien määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>scenario.too-many-entities</name>
    <message>
        <source>there are more entities than the limit of %1</source>
        <translation>toimijoiden määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>scenario.too-many-positions</name>
    <message>
        <source>there are more positions than the limit of %1</source>
        <translation>sijaintien määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-controller</name>
    <message>
        <source>the controller &apos;%1&apos; is not known to Twinlane, and is treated as absent</source>
        <translation>Twinlane ei tunne ohjainta &apos;%1&apos;, ja sitä pidetään puuttuvana</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-element</name>
    <message>
        <source>there is no %1 &apos;%2&apos;, so the condition is never true</source>
        <translation>%1 &apos;%2&apos; puuttuu, joten ehto ei ole koskaan tosi</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-entity</name>
    <message>
        <source>there is no entity &apos;%1&apos;, so &lt;%2&gt; is ignored</source>
        <translation>toimijaa &apos;%1&apos; ei ole, joten &lt;%2&gt; ohitetaan</translation>
    </message>
</context>
<context>
    <name>scenario.unknown-object</name>
    <message>
        <source>the road has no object &apos;%1&apos;</source>
        <translation>tiellä ei ole kohdetta &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>scenario.unsupported</name>
    <message>
        <source>&lt;%1&gt; is kept in the file, but is not simulated</source>
        <translation>&lt;%1&gt; säilyy tiedostossa, mutta sitä ei simuloida</translation>
    </message>
</context>
<context>
    <name>scenario.version</name>
    <message>
        <source>Twinlane does not know OpenSCENARIO %1.%2; it is read as 1.%3</source>
        <translation>Twinlane ei tunne versiota OpenSCENARIO %1.%2; se luetaan versiona 1.%3</translation>
    </message>
</context>
<context>
    <name>serve.no-robot</name>
    <message>
        <source>the project has no robot &apos;%1&apos;</source>
        <translation>projektissa ei ole robottia &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>serve.robotless</name>
    <message>
        <source>the project has no robot</source>
        <translation>projektissa ei ole robottia</translation>
    </message>
</context>
<context>
    <name>serve.token</name>
    <message>
        <source>other machines could reach this address, so it needs a token of at least %1 characters</source>
        <translation>muut koneet voisivat tavoittaa tämän osoitteen, joten se tarvitsee vähintään %1 merkin pääsyavaimen</translation>
    </message>
</context>
<context>
    <name>signal.empty-group</name>
    <message>
        <source>the road has no controller &apos;%1&apos;, so this state sets no signal</source>
        <translation>tiellä ei ole ohjauskojetta &apos;%1&apos;, joten tämä tila ei aseta mitään opastinta</translation>
    </message>
</context>
<context>
    <name>signal.too-many</name>
    <message>
        <source>there are more signal controllers, or phases in one, than the limit of %1</source>
        <translation>ohjauskojeiden tai yhden kojeen vaiheiden määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>signal.unknown</name>
    <message>
        <source>the road has no signal &apos;%1&apos;</source>
        <translation>tiellä ei ole opastinta &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>signal.unknown-controller</name>
    <message>
        <source>there is no signal controller &apos;%1&apos;</source>
        <translation>ohjauskojetta &apos;%1&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>signal.unknown-phase</name>
    <message>
        <source>the signal controller &apos;%1&apos; has no phase &apos;%2&apos;</source>
        <translation>ohjauskojeella &apos;%1&apos; ei ole vaihetta &apos;%2&apos;</translation>
    </message>
</context>
<context>
    <name>site.wide</name>
    <message>
        <source>it spreads over more than 100 km; are there stray points, or is the coordinate system wrong?</source>
        <translation>se leviää yli 100 kilometrin alueelle; onko mukana hajapisteitä, vai onko koordinaatisto väärä?</translation>
    </message>
</context>
<context>
    <name>slurm.failed</name>
    <message>
        <source>it has failed: %1</source>
        <translation>se epäonnistui: %1</translation>
    </message>
</context>
<context>
    <name>slurm.missing</name>
    <message>
        <source>%1 runs are missing, from %2 tasks such as number %3; the folder slurm has their logs, and submitting again makes up for them</source>
        <translation>%1 ajoa puuttuu %2 tehtävästä, kuten numerosta %3; niiden lokit ovat kansiossa slurm, ja uusi lähetys täydentää ne</translation>
    </message>
</context>
<context>
    <name>slurm.queued</name>
    <message>
        <source>job %1 of this study is still in the queue</source>
        <translation>tämän koesarjan työ %1 on yhä jonossa</translation>
    </message>
</context>
<context>
    <name>spawn.no-lane</name>
    <message>
        <source>the map has no driving lane here, so nobody is spawned</source>
        <translation>kartassa ei ole tässä ajokaistaa, joten ketään ei luoda</translation>
    </message>
</context>
<context>
    <name>spawn.no-road</name>
    <message>
        <source>the map has no road &apos;%1&apos; to spawn on</source>
        <translation>kartassa ei ole tietä &apos;%1&apos;, jolle agentteja luotaisiin</translation>
    </message>
</context>
<context>
    <name>spawn.too-many</name>
    <message>
        <source>spawning stops at the limit of %1 agents at a time</source>
        <translation>luonti pysähtyy %1 samanaikaisen agentin rajaan</translation>
    </message>
</context>
<context>
    <name>spawn.unknown-library</name>
    <message>
        <source>Twinlane has no spawner library &apos;%1&apos;</source>
        <translation>Twinlanessa ei ole generaattorikirjastoa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>store.no-room</name>
    <message>
        <source>the run ends early, since it fits neither in memory nor in this folder: %1</source>
        <translation>ajo päättyy kesken, koska se ei mahdu muistiin eikä tähän kansioon: %1</translation>
    </message>
</context>
<context>
    <name>story.absent</name>
    <message>
        <source>an entity that this depends on has no position yet</source>
        <translation>toimijalla, josta tämä riippuu, ei ole vielä sijaintia</translation>
    </message>
</context>
<context>
    <name>story.act-never-started</name>
    <message>
        <source>the act &apos;%1&apos; never started in this run of %2 s</source>
        <translation>näytös &apos;%1&apos; ei alkanut tässä %2 sekunnin ajossa</translation>
    </message>
</context>
<context>
    <name>story.already-present</name>
    <message>
        <source>&apos;%1&apos; cannot be added, since it is there already</source>
        <translation>toimijaa &apos;%1&apos; ei voi lisätä, koska se on jo mukana</translation>
    </message>
</context>
<context>
    <name>story.beyond-road</name>
    <message>
        <source>the position lies beyond the end of the road</source>
        <translation>sijainti on tien pään ulkopuolella</translation>
    </message>
</context>
<context>
    <name>story.hurried</name>
    <message>
        <source>&apos;%1&apos; arrives in time only by speeding up faster than its limit of %2 m/s²</source>
        <translation>&apos;%1&apos; ehtii ajoissa vain ylittämällä kiihtyvyysrajansa %2 m/s²</translation>
    </message>
</context>
<context>
    <name>story.never-fired</name>
    <message>
        <source>the event &apos;%1&apos; never fired in this run of %2 s</source>
        <translation>tapahtuma &apos;%1&apos; ei lauennut tässä %2 sekunnin ajossa</translation>
    </message>
</context>
<context>
    <name>story.no-distance</name>
    <message>
        <source>the distance between the two entities cannot be measured</source>
        <translation>näiden kahden toimijan etäisyyttä ei voi mitata</translation>
    </message>
</context>
<context>
    <name>story.no-lane</name>
    <message>
        <source>the position names a lane that does not exist there</source>
        <translation>sijainti nimeää kaistan, jota siinä ei ole</translation>
    </message>
</context>
<context>
    <name>story.no-route</name>
    <message>
        <source>the route does not connect: no way leads to waypoint %1 with the traffic</source>
        <translation>reitti katkeaa: reittipisteeseen %1 ei pääse ajosuunnassa</translation>
    </message>
</context>
<context>
    <name>story.no-target-lane</name>
    <message>
        <source>the road has no lane %1 to change to</source>
        <translation>tiellä ei ole kaistaa %1, jolle vaihtaa</translation>
    </message>
</context>
<context>
    <name>story.off-road</name>
    <message>
        <source>an entity that this depends on is not on a road</source>
        <translation>toimija, josta tämä riippuu, ei ole tiellä</translation>
    </message>
</context>
<context>
    <name>story.overlap</name>
    <message>
        <source>&apos;%1&apos; and &apos;%2&apos; overlap at the start</source>
        <translation>&apos;%1&apos; ja &apos;%2&apos; ovat alussa päällekkäin</translation>
    </message>
</context>
<context>
    <name>story.own-distance</name>
    <message>
        <source>an entity cannot keep a distance to itself</source>
        <translation>toimija ei voi pitää etäisyyttä itseensä</translation>
    </message>
</context>
<context>
    <name>story.position-off-road</name>
    <message>
        <source>the position is off the road</source>
        <translation>sijainti on tien ulkopuolella</translation>
    </message>
</context>
<context>
    <name>story.reference-deleted</name>
    <message>
        <source>the speed is relative to an entity that is deleted</source>
        <translation>nopeus on suhteessa poistettuun toimijaan</translation>
    </message>
</context>
<context>
    <name>story.starts-off-road</name>
    <message>
        <source>&apos;%1&apos; starts off the road</source>
        <translation>&apos;%1&apos; aloittaa tien ulkopuolelta</translation>
    </message>
</context>
<context>
    <name>story.top-speed</name>
    <message>
        <source>&apos;%1&apos; cannot reach %2 m/s, since its top speed is %3 m/s</source>
        <translation>&apos;%1&apos; ei saavuta nopeutta %2 m/s, koska sen huippunopeus on %3 m/s</translation>
    </message>
</context>
<context>
    <name>story.trailer-deleted</name>
    <message>
        <source>&apos;%1&apos; cannot be towed, since it is deleted</source>
        <translation>perävaunua &apos;%1&apos; ei voi vetää, koska se on poistettu</translation>
    </message>
</context>
<context>
    <name>story.trailer-ring</name>
    <message>
        <source>a vehicle cannot tow itself, or what tows it</source>
        <translation>ajoneuvo ei voi vetää itseään eikä vetäjäänsä</translation>
    </message>
</context>
<context>
    <name>story.unplaced</name>
    <message>
        <source>&apos;%1&apos; has no position at the start</source>
        <translation>toimijalla &apos;%1&apos; ei ole alussa sijaintia</translation>
    </message>
</context>
<context>
    <name>story.variable-overflow</name>
    <message>
        <source>%1 has grown beyond any number</source>
        <translation>%1 on kasvanut yli lukualueen</translation>
    </message>
</context>
<context>
    <name>structure.foreign</name>
    <message>
        <source>&lt;%1&gt; cannot have %2 in this version</source>
        <translation>elementissä &lt;%1&gt; ei tässä versiossa voi olla osaa %2</translation>
    </message>
</context>
<context>
    <name>structure.missing</name>
    <message>
        <source>&lt;%1&gt; needs at least %2 of &lt;%3&gt;</source>
        <translation>elementissä &lt;%1&gt; on oltava &lt;%3&gt;-elementtejä vähintään %2</translation>
    </message>
</context>
<context>
    <name>study.broken</name>
    <message>
        <source>the study has broken off: %1</source>
        <translation>koesarja on keskeytynyt: %1</translation>
    </message>
</context>
<context>
    <name>study.busy</name>
    <message>
        <source>another process is running this study</source>
        <translation>toinen prosessi ajaa tätä koesarjaa</translation>
    </message>
</context>
<context>
    <name>study.changed</name>
    <message>
        <source>%1 has changed since these results were begun; choose another folder, or delete this one</source>
        <translation>%1 on muuttunut näiden tulosten aloittamisen jälkeen; valitse toinen kansio tai poista tämä</translation>
    </message>
</context>
<context>
    <name>study.damaged</name>
    <message>
        <source>this does not describe a study&apos;s results; choose another folder</source>
        <translation>tämä ei kuvaa koesarjan tuloksia; valitse toinen kansio</translation>
    </message>
</context>
<context>
    <name>study.distribution</name>
    <message>
        <source>&lt;%1&gt; is no distribution that Twinlane knows</source>
        <translation>&lt;%1&gt; ei ole Twinlanen tuntema jakauma</translation>
    </message>
</context>
<context>
    <name>study.draws</name>
    <message>
        <source>numberOfTestRuns is &apos;%1&apos;, but must be a whole number from 1</source>
        <translation>numberOfTestRuns on &apos;%1&apos;, mutta sen on oltava kokonaisluku, vähintään 1</translation>
    </message>
</context>
<context>
    <name>study.empty-range</name>
    <message>
        <source>the range of &apos;%1&apos; is empty</source>
        <translation>parametrin &apos;%1&apos; väli on tyhjä</translation>
    </message>
</context>
<context>
    <name>study.gone</name>
    <message>
        <source>what the study has varied is no longer there</source>
        <translation>sitä, mitä tutkimus on vaihdellut, ei enää ole</translation>
    </message>
</context>
<context>
    <name>study.mean</name>
    <message>
        <source>the expected value of &apos;%1&apos; must be above zero</source>
        <translation>parametrin &apos;%1&apos; odotusarvon on oltava yli nollan</translation>
    </message>
</context>
<context>
    <name>study.memory</name>
    <message>
        <source>the run takes more than 2 GB</source>
        <translation>ajo vie yli 2 GB</translation>
    </message>
</context>
<context>
    <name>study.misplaced</name>
    <message>
        <source>&lt;%1&gt; does not belong here, or not a second time</source>
        <translation>&lt;%1&gt; ei kuulu tähän, tai ei toista kertaa</translation>
    </message>
</context>
<context>
    <name>study.mixed</name>
    <message>
        <source>an OpenSCENARIO distribution must either sweep or draw, and cannot do both</source>
        <translation>OpenSCENARIO-jakauma joko käy arvot läpi tai arpoo ne, ei molempia</translation>
    </message>
</context>
<context>
    <name>study.newer</name>
    <message>
        <source>the results are from a newer Twinlane</source>
        <translation>tulokset ovat uudemmasta Twinlanesta</translation>
    </message>
</context>
<context>
    <name>study.no-boundary</name>
    <message>
        <source>no pass lies next to a failure along &apos;%1&apos;, so widen its range and run again</source>
        <translation>suunnassa &apos;%1&apos; ei ole hyväksyttyä ajoa hylätyn vieressä, joten laajenna väliä ja aja uudelleen</translation>
    </message>
</context>
<context>
    <name>study.no-distribution</name>
    <message>
        <source>&apos;%1&apos; holds no &lt;ParameterValueDistribution&gt;</source>
        <translation>tiedostosta &apos;%1&apos; puuttuu &lt;ParameterValueDistribution&gt;</translation>
    </message>
</context>
<context>
    <name>study.no-value</name>
    <message>
        <source>&lt;%1&gt; needs a value</source>
        <translation>&lt;%1&gt; tarvitsee arvon</translation>
    </message>
</context>
<context>
    <name>study.no-values</name>
    <message>
        <source>the distribution of &apos;%1&apos; has no values</source>
        <translation>parametrin &apos;%1&apos; jakaumassa ei ole arvoja</translation>
    </message>
</context>
<context>
    <name>study.not-of-scenario</name>
    <message>
        <source>OpenSCENARIO can vary only the scenario&apos;s own parameters, and &apos;%1&apos; is none</source>
        <translation>OpenSCENARIO voi vaihdella vain skenaarion omia parametreja, eikä &apos;%1&apos; ole sellainen</translation>
    </message>
</context>
<context>
    <name>study.not-varied</name>
    <message>
        <source>the study does not vary &apos;%1&apos;</source>
        <translation>koesarja ei vaihtele parametria &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>study.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be a number within ±1e12</source>
        <translation>%1 on &apos;%2&apos;, mutta sen on oltava luku väliltä ±1e12</translation>
    </message>
</context>
<context>
    <name>study.part</name>
    <message>
        <source>--part counts from 0, and must be below --parts</source>
        <translation>--part lasketaan nollasta, ja sen on oltava pienempi kuin --parts</translation>
    </message>
</context>
<context>
    <name>study.step</name>
    <message>
        <source>the step of &apos;%1&apos; must be above zero</source>
        <translation>parametrin &apos;%1&apos; askeleen on oltava yli nollan</translation>
    </message>
</context>
<context>
    <name>study.tail</name>
    <message>
        <source>the limits of &apos;%1&apos; hold less than 1% of its distribution</source>
        <translation>parametrin &apos;%1&apos; rajojen sisällä on alle 1 % sen jakaumasta</translation>
    </message>
</context>
<context>
    <name>study.too-many</name>
    <message>
        <source>a study has at most 10¹⁵ runs</source>
        <translation>koesarjassa on enintään 10¹⁵ ajoa</translation>
    </message>
</context>
<context>
    <name>study.twice</name>
    <message>
        <source>&apos;%1&apos; is varied twice</source>
        <translation>parametria &apos;%1&apos; vaihdellaan kahdesti</translation>
    </message>
</context>
<context>
    <name>study.typed-number</name>
    <message>
        <source>&apos;%1&apos; is not a number</source>
        <translation>&apos;%1&apos; ei ole luku</translation>
    </message>
</context>
<context>
    <name>study.unknown-entity</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to measure</source>
        <translation>skenaariossa ei ole mitattavaa toimijaa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>study.unknown-measure</name>
    <message>
        <source>&apos;%1&apos; is neither a measure nor a variable of the scenario</source>
        <translation>&apos;%1&apos; ei ole mittari eikä skenaarion muuttuja</translation>
    </message>
</context>
<context>
    <name>study.unknown-parameter</name>
    <message>
        <source>the project has no parameter or setting &apos;%1&apos;</source>
        <translation>projektissa ei ole parametria tai asetusta &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>study.variance</name>
    <message>
        <source>the variance of &apos;%1&apos; is negative</source>
        <translation>parametrin &apos;%1&apos; varianssi on negatiivinen</translation>
    </message>
</context>
<context>
    <name>study.weights</name>
    <message>
        <source>the weights of &apos;%1&apos; must not be negative, nor all zero</source>
        <translation>parametrin &apos;%1&apos; painot eivät saa olla negatiivisia eivätkä kaikki nollia</translation>
    </message>
</context>
<context>
    <name>study.write</name>
    <message>
        <source>results cannot be written: %1</source>
        <translation>tuloksia ei voi kirjoittaa: %1</translation>
    </message>
</context>
<context>
    <name>survey.huge</name>
    <message>
        <source>column %1 holds %2, which is too large</source>
        <translation>sarakkeessa %1 on %2, joka on liian suuri</translation>
    </message>
</context>
<context>
    <name>survey.id-taken</name>
    <message>
        <source>the id %1 is taken</source>
        <translation>tunnus %1 on jo käytössä</translation>
    </message>
</context>
<context>
    <name>survey.json</name>
    <message>
        <source>this is not well-formed JSON</source>
        <translation>tämä ei ole oikein muodostettua JSONia</translation>
    </message>
</context>
<context>
    <name>survey.json-deep</name>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation>JSONissa on yli %1 sisäkkäistä tasoa</translation>
    </message>
</context>
<context>
    <name>survey.json-number</name>
    <message>
        <source>the JSON holds a number that is too large</source>
        <translation>JSONissa on liian suuri luku</translation>
    </message>
</context>
<context>
    <name>survey.large</name>
    <message>
        <source>a table may have up to %1 MB</source>
        <translation>taulukon koko saa olla enintään %1 MB</translation>
    </message>
</context>
<context>
    <name>survey.long</name>
    <message>
        <source>a table may have up to %1 rows; bring more in as a point cloud</source>
        <translation>taulukossa saa olla enintään %1 riviä; tuo suurempi määrä pistepilvenä</translation>
    </message>
</context>
<context>
    <name>survey.no-coordinates</name>
    <message>
        <source>two columns of coordinates are needed, such as easting and northing, longitude and latitude, or x and y</source>
        <translation>tarvitaan kaksi koordinaattisaraketta, kuten itä ja pohjoinen, pituus- ja leveysaste tai x ja y</translation>
    </message>
</context>
<context>
    <name>survey.no-distances</name>
    <message>
        <source>the columns from, to and distance are needed</source>
        <translation>tarvitaan sarakkeet from, to ja distance</translation>
    </message>
</context>
<context>
    <name>survey.no-features</name>
    <message>
        <source>the GeoJSON has no point features</source>
        <translation>GeoJSONissa ei ole pistekohteita</translation>
    </message>
</context>
<context>
    <name>survey.no-header</name>
    <message>
        <source>the road file needs a &lt;header&gt; to hold its georeference</source>
        <translation>tietiedostossa on oltava &lt;header&gt; georeferointia varten</translation>
    </message>
</context>
<context>
    <name>survey.no-heights</name>
    <message>
        <source>no column is named as a height, and column %1 was not taken for one</source>
        <translation>mitään saraketta ei ole nimetty korkeudeksi, eikä saraketta %1 tulkittu sellaiseksi</translation>
    </message>
</context>
<context>
    <name>survey.no-id</name>
    <message>
        <source>column %1 is empty, but needs an id</source>
        <translation>sarake %1 on tyhjä, mutta siihen tarvitaan tunnus</translation>
    </message>
</context>
<context>
    <name>survey.no-rows</name>
    <message>
        <source>there are no rows with coordinates or distances</source>
        <translation>koordinaatteja tai etäisyyksiä sisältäviä rivejä ei ole</translation>
    </message>
</context>
<context>
    <name>survey.no-system</name>
    <message>
        <source>choose the coordinate system that the points are in</source>
        <translation>valitse koordinaatisto, jossa pisteet ovat</translation>
    </message>
</context>
<context>
    <name>survey.north-first</name>
    <message>
        <source>the header does not say which axis points east; column %1 is read as the northing or latitude, since only that lands on the map</source>
        <translation>otsikko ei kerro, mikä akseli osoittaa itään; sarake %1 luetaan pohjoiskoordinaatiksi tai leveysasteeksi, koska vain siten pisteet osuvat kartalle</translation>
    </message>
</context>
<context>
    <name>survey.not-data</name>
    <message>
        <source>the row &apos;%1&apos; holds no data, and was passed over</source>
        <translation>rivillä &apos;%1&apos; ei ole tietoja, ja se ohitettiin</translation>
    </message>
</context>
<context>
    <name>survey.not-positive</name>
    <message>
        <source>the distance %1 is not positive</source>
        <translation>etäisyys %1 ei ole positiivinen</translation>
    </message>
</context>
<context>
    <name>survey.offset</name>
    <message>
        <source>the height offset must be a length of up to 10 km</source>
        <translation>korkeussiirtymän on oltava pituus, enintään 10 km</translation>
    </message>
</context>
<context>
    <name>survey.other-feature</name>
    <message>
        <source>a feature that is neither a point nor has a distance was passed over</source>
        <translation>ohitettiin kohde, joka ei ole piste ja jolla ei ole etäisyyttä</translation>
    </message>
</context>
<context>
    <name>survey.typed-length</name>
    <message>
        <source>type a positive length, such as 12.34 or 1234 cm</source>
        <translation>kirjoita positiivinen pituus, kuten 12.34 tai 1234 cm</translation>
    </message>
</context>
<context>
    <name>survey.wide</name>
    <message>
        <source>the row has more than %1 cells</source>
        <translation>rivillä on yli %1 solua</translation>
    </message>
</context>
<context>
    <name>system.bad-id</name>
    <message>
        <source>the id &apos;%1&apos; is empty, has spaces at its ends, or is another component&apos;s</source>
        <translation>tunnus &apos;%1&apos; on tyhjä, sen päissä on välilyöntejä tai se on toisen komponentin</translation>
    </message>
</context>
<context>
    <name>system.duplicate</name>
    <message>
        <source>a second component has the id &apos;%1&apos;, and is left out</source>
        <translation>toisenkin komponentin tunnus on &apos;%1&apos;, ja se jätetään pois</translation>
    </message>
</context>
<context>
    <name>system.empty</name>
    <message>
        <source>the blueprint has no &lt;system&gt;</source>
        <translation>järjestelmäpohjasta puuttuu &lt;system&gt;</translation>
    </message>
</context>
<context>
    <name>system.left-out</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;, so &apos;%2&apos; is left out</source>
        <translation>Twinlanessa ei ole komponenttikirjastoa &apos;%1&apos;, joten &apos;%2&apos; jätetään pois</translation>
    </message>
</context>
<context>
    <name>system.mistyped</name>
    <message>
        <source>&apos;%1&apos; sends a signal of the type %2, but input %3 of &apos;%4&apos; takes %5</source>
        <translation>&apos;%1&apos; lähettää signaalin tyyppiä %2, mutta komponentin &apos;%4&apos; tulo %3 ottaa tyyppiä %5</translation>
    </message>
</context>
<context>
    <name>system.no-input</name>
    <message>
        <source>&apos;%1&apos; has no input %2</source>
        <translation>komponentilla &apos;%1&apos; ei ole tuloa %2</translation>
    </message>
</context>
<context>
    <name>system.no-output</name>
    <message>
        <source>&apos;%1&apos; has no output %2</source>
        <translation>komponentilla &apos;%1&apos; ei ole lähtöä %2</translation>
    </message>
</context>
<context>
    <name>system.too-large</name>
    <message>
        <source>the system is beyond the limit of %1 components and %2 connections</source>
        <translation>järjestelmä ylittää %1 komponentin ja %2 kytkennän rajan</translation>
    </message>
</context>
<context>
    <name>system.unknown-component</name>
    <message>
        <source>the connection names &apos;%1&apos;, which is no component of the system</source>
        <translation>kytkennän nimeämä &apos;%1&apos; ei ole järjestelmän komponentti</translation>
    </message>
</context>
<context>
    <name>system.unknown-library</name>
    <message>
        <source>Twinlane has no component library &apos;%1&apos;</source>
        <translation>Twinlanessa ei ole komponenttikirjastoa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>traffic.archetype-limit</name>
    <message>
        <source>only the first %1 archetypes are used</source>
        <translation>vain ensimmäiset %1 perustyyppiä ovat käytössä</translation>
    </message>
</context>
<context>
    <name>traffic.archetype-size</name>
    <message>
        <source>&apos;%1&apos; is cut down to at most %2 m by %3 m</source>
        <translation>&apos;%1&apos; pienennetään enintään kokoon %2 m × %3 m</translation>
    </message>
</context>
<context>
    <name>traffic.flow-ends</name>
    <message>
        <source>a flow needs a &lt;From&gt; and a &lt;To&gt;</source>
        <translation>virrassa on oltava &lt;From&gt; ja &lt;To&gt;</translation>
    </message>
</context>
<context>
    <name>traffic.idle-blockage</name>
    <message>
        <source>no vehicle uses lane %2 of road &apos;%1&apos;, so the blockage does nothing</source>
        <translation>mikään ajoneuvo ei käytä tien &apos;%1&apos; kaistaa %2, joten tukos ei vaikuta</translation>
    </message>
</context>
<context>
    <name>traffic.idle-hold</name>
    <message>
        <source>junction &apos;%1&apos; has no signal plan with a phase %2, so nothing is held</source>
        <translation>liittymässä &apos;%1&apos; ei ole valo-ohjelmaa, jossa olisi vaihe %2, joten mitään ei pidetä</translation>
    </message>
</context>
<context>
    <name>traffic.never-green</name>
    <message>
        <source>at junction &apos;%1&apos;, a signal of road &apos;%2&apos; is never green</source>
        <translation>liittymässä &apos;%1&apos; tien &apos;%2&apos; opastin ei ole koskaan vihreä</translation>
    </message>
</context>
<context>
    <name>traffic.never-green-together</name>
    <message>
        <source>a vehicle from road &apos;%1&apos; has no room to wait between junctions &apos;%2&apos; and &apos;%3&apos;, and their signals never let it through both, so it takes another way if there is one</source>
        <translation>tieltä &apos;%1&apos; tuleva ajoneuvo ei mahdu odottamaan liittymien &apos;%2&apos; ja &apos;%3&apos; väliin, eivätkä valot koskaan päästä sitä molempien läpi, joten se valitsee toisen reitin, jos sellainen on</translation>
    </message>
</context>
<context>
    <name>traffic.no-archetype</name>
    <message>
        <source>no vehicle archetype has a share and may use the map&apos;s lanes</source>
        <translation>millään ajoneuvon perustyypillä ei ole sekä osuutta että lupaa käyttää kartan kaistoja</translation>
    </message>
</context>
<context>
    <name>traffic.no-lanes</name>
    <message>
        <source>the map has no drivable lane that is at least 2.2 m wide and long enough for a vehicle</source>
        <translation>kartassa ei ole ajokaistaa, joka olisi vähintään 2,2 m leveä ja ajoneuvolle riittävän pitkä</translation>
    </message>
</context>
<context>
    <name>traffic.no-room-to-start</name>
    <message>
        <source>the flow starts in a junction, or on a lane that is too short for its vehicles</source>
        <translation>virta alkaa liittymästä tai kaistalta, joka on liian lyhyt sen ajoneuvoille</translation>
    </message>
</context>
<context>
    <name>traffic.no-route</name>
    <message>
        <source>the flow has no route from road &apos;%1&apos;, lane %2, s = %3 to road &apos;%4&apos;, lane %5, s = %6</source>
        <translation>virralla ei ole reittiä tieltä &apos;%1&apos;, kaista %2, s = %3 tielle &apos;%4&apos;, kaista %5, s = %6</translation>
    </message>
</context>
<context>
    <name>traffic.order-too-large</name>
    <message>
        <source>only %1 of the traffic action&apos;s %2 agents fit at first</source>
        <translation>liikennetoiminnon %2 agentista mahtuu aluksi vain %1</translation>
    </message>
</context>
<context>
    <name>traffic.order-without-lanes</name>
    <message>
        <source>the traffic action covers no lane on which anybody could start</source>
        <translation>liikennetoiminto ei kata kaistaa, jolta kukaan voisi aloittaa</translation>
    </message>
</context>
<context>
    <name>traffic.second-plan</name>
    <message>
        <source>junction &apos;%1&apos; has a signal plan already, so this one is not used</source>
        <translation>liittymässä &apos;%1&apos; on jo valo-ohjelma, joten tätä ei käytetä</translation>
    </message>
</context>
<context>
    <name>traffic.time-limit</name>
    <message>
        <source>a run with traffic lasts at most 100 hours</source>
        <translation>liikennettä sisältävä ajo kestää enintään 100 tuntia</translation>
    </message>
</context>
<context>
    <name>traffic.too-many-pedestrians</name>
    <message>
        <source>only %1 of the %2 pedestrians fit on the map&apos;s sidewalks</source>
        <translation>kartan jalkakäytäville mahtuu %2 jalankulkijasta vain %1</translation>
    </message>
</context>
<context>
    <name>traffic.too-many-vehicles</name>
    <message>
        <source>only %1 of the %2 vehicles fit on the map</source>
        <translation>kartalle mahtuu %2 ajoneuvosta vain %1</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-focus</name>
    <message>
        <source>the scenario has no entity &apos;%1&apos; to focus on</source>
        <translation>skenaariossa ei ole toimijaa &apos;%1&apos; fokukseksi</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-group</name>
    <message>
        <source>junction &apos;%1&apos; has no signalled arm at that end of road &apos;%2&apos;</source>
        <translation>liittymässä &apos;%1&apos; ei ole valo-ohjattua haaraa tien &apos;%2&apos; siinä päässä</translation>
    </message>
</context>
<context>
    <name>traffic.unknown-junction</name>
    <message>
        <source>there is no junction &apos;%1&apos;</source>
        <translation>liittymää &apos;%1&apos; ei ole</translation>
    </message>
</context>
<context>
    <name>traffic.unused-light</name>
    <message>
        <source>traffic does not obey light &apos;%1&apos; of road &apos;%2&apos;, which is just past a junction or at the map&apos;s edge</source>
        <translation>liikenne ei noudata tien &apos;%2&apos; valoa &apos;%1&apos;, joka on heti liittymän jälkeen tai kartan reunalla</translation>
    </message>
</context>
<context>
    <name>trajectory.knots</name>
    <message>
        <source>a NURBS of order %1 needs at least as many control points, and with %2 of them %3 ascending knots</source>
        <translation>kertaluvun %1 NURBS tarvitsee vähintään yhtä monta ohjauspistettä, ja %2 pisteellä %3 nousevaa solmua</translation>
    </message>
</context>
<context>
    <name>trajectory.untimed</name>
    <message>
        <source>the trajectory&apos;s times are missing or out of order, so it is followed at the entity&apos;s speed</source>
        <translation>liikeradan ajat puuttuvat tai ovat väärässä järjestyksessä, joten sitä seurataan toimijan nopeudella</translation>
    </message>
</context>
<context>
    <name>trajectory.vertices</name>
    <message>
        <source>a trajectory needs at least two points</source>
        <translation>liikerata tarvitsee vähintään kaksi pistettä</translation>
    </message>
</context>
<context>
    <name>twin.absent</name>
    <message>
        <source>this server runs no twin of a real robot</source>
        <translation>tämä palvelin ei aja oikean robotin kaksosta</translation>
    </message>
</context>
<context>
    <name>twin.assumed-projection</name>
    <message>
        <source>the map&apos;s geoReference gives only an origin, so transverse Mercator is assumed</source>
        <translation>kartan geoReference antaa vain origon, joten oletetaan poikittainen Mercatorin projektio</translation>
    </message>
</context>
<context>
    <name>twin.barred</name>
    <message>
        <source>a client cannot arm the link while the window has a dialog open, or its own script as the source</source>
        <translation>asiakas ei voi virittää yhteyttä, kun valintaikkuna on auki tai lähteenä on ikkunan oma skripti</translation>
    </message>
</context>
<context>
    <name>twin.collinear</name>
    <message>
        <source>the marked points, from %1 on, are collinear, so the fit says little about the map away from their line; mark one off it</source>
        <translation>merkityt pisteet, alkaen pisteestä %1, ovat samalla suoralla, joten sovitus kertoo vähän kartasta suoran ulkopuolella; merkitse piste sen sivusta</translation>
    </message>
</context>
<context>
    <name>twin.duplicate-id</name>
    <message>
        <source>duplicate id: %1 is used on line %2 already</source>
        <translation>toistuva tunnus: %1 on jo käytössä rivillä %2</translation>
    </message>
</context>
<context>
    <name>twin.far</name>
    <message>
        <source>%1 is %2 km away, too far from the map; is %3 the wrong coordinate system, or a digit wrong?</source>
        <translation>%1 on %2 kilometrin päässä, liian kaukana kartasta; onko %3 väärä koordinaatisto, vai onko jokin numero väärin?</translation>
    </message>
</context>
<context>
    <name>twin.far-mark</name>
    <message>
        <source>the mark %1 is %2 km away, too far from the map; marks are given in the map&apos;s own x and y, not in a survey&apos;s coordinate system</source>
        <translation>merkki %1 on %2 kilometrin päässä, liian kaukana kartasta; merkit annetaan kartan omina x- ja y-arvoina, ei mittauksen koordinaatistossa</translation>
    </message>
</context>
<context>
    <name>twin.heights-unnamed</name>
    <message>
        <source>heights are given as %1, but the map names no height system, so no geoid grid was applied and they are compared unchanged; if the two differ, give a height offset</source>
        <translation>korkeudet ovat järjestelmässä %1, mutta kartta ei nimeä korkeusjärjestelmää, joten geoidimallia ei käytetty ja niitä verrataan sellaisinaan; jos järjestelmät eroavat, anna korkeussiirtymä</translation>
    </message>
</context>
<context>
    <name>twin.mirrored</name>
    <message>
        <source>the marks, from %1 on, are a mirror image of their points, so their x and y look swapped</source>
        <translation>merkit, alkaen merkistä %1, ovat pisteidensä peilikuva, joten niiden x ja y näyttävät vaihtuneen</translation>
    </message>
</context>
<context>
    <name>twin.no-geoid</name>
    <message>
        <source>the geoid grid for %1 is not installed, so heights were not converted from %2 to the map&apos;s %3; install it, or give a known height offset</source>
        <translation>järjestelmän %1 geoidimallia ei ole asennettu, joten korkeuksia ei muunnettu järjestelmästä %2 kartan järjestelmään %3; asenna se tai anna tunnettu korkeussiirtymä</translation>
    </message>
</context>
<context>
    <name>twin.no-georeference</name>
    <message>
        <source>the map has no usable geoReference, so surveyed coordinates cannot be placed in it; give it one from the points</source>
        <translation>kartalla ei ole käyttökelpoista geoReference-tietoa, joten mitattuja koordinaatteja ei voi sijoittaa sille; georeferoi se pisteistä</translation>
    </message>
</context>
<context>
    <name>twin.no-points</name>
    <message>
        <source>a georeference needs a surveyed point in a known coordinate system</source>
        <translation>georeferointiin tarvitaan mitattu piste tunnetussa koordinaatistossa</translation>
    </message>
</context>
<context>
    <name>twin.no-scale</name>
    <message>
        <source>a scale can be stored only in a geoReference, for points in a named coordinate system; use a rigid fit</source>
        <translation>mittakaavan voi tallentaa vain geoReference-tietoon, kun pisteet ovat nimetyssä koordinaatistossa; käytä jäykkää sovitusta</translation>
    </message>
</context>
<context>
    <name>twin.not-ready</name>
    <message>
        <source>the link cannot be armed, since &apos;%1&apos; has not answered</source>
        <translation>yhteyttä ei voi virittää, koska &apos;%1&apos; ei ole vastannut</translation>
    </message>
</context>
<context>
    <name>twin.out-of-range</name>
    <message>
        <source>%1 is far from the map, outside the range of %2; is that the wrong coordinate system?</source>
        <translation>%1 on kaukana kartasta, koordinaatiston %2 alueen ulkopuolella; onko koordinaatisto väärä?</translation>
    </message>
</context>
<context>
    <name>twin.same-ends</name>
    <message>
        <source>the distance runs from %1 to itself</source>
        <translation>etäisyys on pisteestä %1 siihen itseensä</translation>
    </message>
</context>
<context>
    <name>twin.same-topics</name>
    <message>
        <source>both sides use %1, so commands would pass by the emergency stop</source>
        <translation>molemmat puolet käyttävät aihetta %1, joten komennot ohittaisivat hätäpysäytyksen</translation>
    </message>
</context>
<context>
    <name>twin.scripted</name>
    <message>
        <source>a script is the command source</source>
        <translation>komentolähteenä on skripti</translation>
    </message>
</context>
<context>
    <name>twin.swapped</name>
    <message>
        <source>the axes of %1 look swapped: it is far from the map, but with east and north exchanged it lies on it</source>
        <translation>pisteen %1 akselit näyttävät vaihtuneen: se on kaukana kartasta mutta osuu sille, jos itä ja pohjoinen vaihdetaan</translation>
    </message>
</context>
<context>
    <name>twin.taken</name>
    <message>
        <source>another bridge serves the real robot already</source>
        <translation>toinen silta palvelee jo oikeaa robottia</translation>
    </message>
</context>
<context>
    <name>twin.too-few</name>
    <message>
        <source>too few points for a fit: it needs at least three that have a mark of the same id, and there are %1</source>
        <translation>liian vähän pisteitä sovitukseen: tarvitaan vähintään kolme, joilla on saman tunnuksen merkki, ja niitä on %1</translation>
    </message>
</context>
<context>
    <name>twin.unknown-landmark</name>
    <message>
        <source>unknown landmark: no mark or point has the id %1</source>
        <translation>tuntematon maamerkki: millään merkillä tai pisteellä ei ole tunnusta %1</translation>
    </message>
</context>
<context>
    <name>twin.unknown-system</name>
    <message>
        <source>&apos;%1&apos; is not a coordinate system that PROJ knows; give a code such as EPSG:3067, or a PROJ string</source>
        <translation>&apos;%1&apos; ei ole PROJin tuntema koordinaatisto; anna koodi, kuten EPSG:3067, tai PROJ-merkkijono</translation>
    </message>
</context>
<context>
    <name>twin.weak-layout</name>
    <message>
        <source>the layout of the landmarks of %1 is too weak to tell where it is: they are nearly collinear, or all lie in one direction; tape one from another side</source>
        <translation>pisteen %1 maamerkkien geometria on liian heikko sen paikantamiseen: ne ovat lähes samalla suoralla tai kaikki samassa suunnassa; mittaa yksi toiselta puolelta</translation>
    </message>
</context>
<context>
    <name>twinlane::Autosave</name>
    <message>
        <source>Twinlane ended before they were saved. The last was made on %1.</source>
        <translation>Twinlane sulkeutui ennen niiden tallentamista. Viimeisin tehtiin %1.</translation>
    </message>
    <message>
        <source>Recover the changes to %1?</source>
        <translation>Palautetaanko tiedoston %1 muutokset?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Palauta</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Hylkää</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Myöhemmin</translation>
    </message>
    <message>
        <source>Unsaved changes were found, but cannot be recovered.</source>
        <translation>Tallentamattomia muutoksia löytyi, mutta niitä ei voi palauttaa.</translation>
    </message>
    <message>
        <source>&amp;Keep</source>
        <translation>&amp;Säilytä</translation>
    </message>
    <message>
        <source>Another project has unsaved changes. Start Twinlane without a file to recover them.</source>
        <translation>Toisessa projektissa on tallentamattomia muutoksia. Palauta ne käynnistämällä Twinlane ilman tiedostoa.</translation>
    </message>
    <message>
        <source>Autosave has failed, so save soon: %1</source>
        <translation>Automaattitallennus epäonnistui, joten tallenna pian: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::BlockTool</name>
    <message>
        <source>Click a lane to put an obstacle there from the playhead on · Drag along it for a closure · Esc to leave</source>
        <translation>Napsauta kaistaa: este toistokohdasta alkaen · Vedä sitä pitkin: sulku · Esc poistuu</translation>
    </message>
    <message>
        <source>Close a lane</source>
        <translation>Sulje kaista</translation>
    </message>
    <message>
        <source>Block a lane</source>
        <translation>Estä kaista</translation>
    </message>
</context>
<context>
    <name>twinlane::BottomPanel</name>
    <message>
        <source>Timeline</source>
        <translation>Aikajana</translation>
    </message>
    <message>
        <source>Problems %1</source>
        <translation>Ongelmat %1</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Mittaus</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>&amp;Toista tai keskeytä</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Askel taa&amp;kse</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Askel &amp;eteen</translation>
    </message>
    <message>
        <source>Back One Second</source>
        <translation>Sekunti taakse</translation>
    </message>
    <message>
        <source>Forward One Second</source>
        <translation>Sekunti eteen</translation>
    </message>
    <message>
        <source>Previous Event</source>
        <translation>Edellinen tapahtuma</translation>
    </message>
    <message>
        <source>Next Event</source>
        <translation>Seuraava tapahtuma</translation>
    </message>
    <message>
        <source>Go to the &amp;Start</source>
        <translation>Siirry &amp;alkuun</translation>
    </message>
    <message>
        <source>Go to the &amp;End</source>
        <translation>Siirry &amp;loppuun</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Nopeammin</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Hitaammin</translation>
    </message>
    <message>
        <source>Zoom the Timeline In</source>
        <translation>Lähennä aikajanaa</translation>
    </message>
    <message>
        <source>Zoom the Timeline Out</source>
        <translation>Loitonna aikajanaa</translation>
    </message>
    <message>
        <source>Show the &amp;Diagram</source>
        <translation>Näytä kaa&amp;vio</translation>
    </message>
    <message>
        <source>Show the Signal &amp;Flow</source>
        <translation>Näytä &amp;signaalivuo</translation>
    </message>
    <message>
        <source>Show the E&amp;vents</source>
        <translation>Näytä &amp;tapahtumat</translation>
    </message>
    <message>
        <source>&amp;Compare Runs</source>
        <translation>V&amp;ertaa ajoja</translation>
    </message>
    <message>
        <source>Pr&amp;ofile the Simulation</source>
        <translation>&amp;Profiloi simulointi</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profilointi</translation>
    </message>
    <message>
        <source>Show the &amp;Live Tab</source>
        <translation>&amp;Näytä Live-välilehti</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Kuvaajat</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Tapahtumat</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertailu</translation>
    </message>
    <message>
        <source>Signal flow</source>
        <translation>Signaalivuo</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>Mahdollisimman nopeasti</translation>
    </message>
    <message>
        <source>Pace (Up, Down)</source>
        <translation>Tahti (ylös, alas)</translation>
    </message>
    <message>
        <source>max</source>
        <translation>maks.</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simuloidaan…</translation>
    </message>
    <message>
        <source>Ends at the time limit, %1</source>
        <translation>Päättyy aikarajaan, %1</translation>
    </message>
    <message>
        <source>Ends by its stop trigger at %1</source>
        <translation>Päättyy laukaisimeen, %1</translation>
    </message>
    <message>
        <source>Cut short at %1 to save memory</source>
        <translation>Katkaistu muistin säästämiseksi, %1</translation>
    </message>
    <message>
        <source>The live run ended at %1</source>
        <translation>Live-ajo päättyi hetkellä %1</translation>
    </message>
    <message>
        <source>The stop trigger has not fired by %1</source>
        <translation>Lopetuslaukaisin ei lauennut ajassa %1</translation>
    </message>
    <message>
        <source>Compared with %1 · %2</source>
        <translation>Vertailussa %1 · %2</translation>
    </message>
    <message>
        <source>Removed from jams: %1 · %2</source>
        <translation>Poistettu ruuhkista: %1 · %2</translation>
    </message>
    <message>
        <source>Collisions: %1 · %2</source>
        <translation>Törmäyksiä: %1 · %2</translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationDialog</name>
    <message>
        <source>Calibrate</source>
        <translation>Kalibroi</translation>
    </message>
    <message>
        <source>Calibrate %1</source>
        <translation>Kalibroi %1</translation>
    </message>
    <message>
        <source>Choose Log…</source>
        <translation>Valitse loki…</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Käytä</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Tämä ajo</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komento</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Log of the real robot</source>
        <translation>Oikean robotin loki</translation>
    </message>
    <message>
        <source>Recordings, tables and ROS 1 bags (*.tlrec *.csv *.tsv *.txt *.bag *.active)</source>
        <translation>Tallenteet, taulukot ja ROS 1 -bag-tiedostot (*.tlrec *.csv *.tsv *.txt *.bag *.active)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>Fitting…</source>
        <translation>Sovitetaan…</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Rivi %1: %2</translation>
    </message>
    <message>
        <source>No log yet</source>
        <translation>Ei vielä lokia</translation>
    </message>
    <message>
        <source>Choose a log in which the real robot stands, drives straight ahead and stops: a recording of a live twin, a ROS 1 bag, or a table with the columns time, command and speed.</source>
        <translation>Valitse loki, jossa oikea robotti seisoo, ajaa suoraan ja pysähtyy: live-kaksosen tallenne, ROS 1 -bag-tiedosto tai taulukko, jossa on sarakkeet time, command ja speed.</translation>
    </message>
    <message>
        <source>The twin cannot be fitted to this log.</source>
        <translation>Kaksosta ei voi sovittaa tähän lokiin.</translation>
    </message>
    <message>
        <source>The log shows no stopping distance.</source>
        <translation>Lokista ei näy pysähtymismatkaa.</translation>
    </message>
    <message>
        <source>The calibrated twin&apos;s stopping distance is within %1% of the real robot&apos;s in this log.</source>
        <translation>Kalibroidun kaksosen pysähtymismatka poikkeaa tässä lokissa enintään %1 % oikean robotin matkasta.</translation>
    </message>
</context>
<context>
    <name>twinlane::CalibrationView</name>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>First start</source>
        <translation>Ensimmäinen lähtö</translation>
    </message>
    <message>
        <source>Longest stop</source>
        <translation>Pisin pysähdys</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Ajokoneisto</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Ennen</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Jälkeen</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Pysähtymismatka</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Oikea</translation>
    </message>
    <message>
        <source>Speed error (RMS)</source>
        <translation>Nopeusvirhe (RMS)</translation>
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
        <translation>ei pysähdy</translation>
    </message>
    <message>
        <source>At %1 s, from %2 m/s</source>
        <translation>Hetkellä %1 s, nopeudesta %2 m/s</translation>
    </message>
</context>
<context>
    <name>twinlane::ChipRow</name>
    <message>
        <source>More…</source>
        <translation>Muut…</translation>
    </message>
</context>
<context>
    <name>twinlane::ChosenSlot</name>
    <message>
        <source>Change a trigger</source>
        <translation>Muuta laukaisinta</translation>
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
        <translation>Viive muutoksen lähellä</translation>
    </message>
    <message>
        <source>Near is on the lanes that are blocked or held, beside them, and 300 m upstream.</source>
        <translation>Lähellä tarkoittaa tukittuja tai pidettyjä kaistoja, niiden viereisiä ja 300 m tulosuuntaan.</translation>
    </message>
    <message>
        <source>Longest queue near it</source>
        <translation>Pisin jono lähellä</translation>
    </message>
    <message>
        <source>Mean queue near it</source>
        <translation>Keskijono lähellä</translation>
    </message>
    <message>
        <source>Delay on the whole map</source>
        <translation>Viive koko kartalla</translation>
    </message>
    <message>
        <source>Mean queue on the whole map</source>
        <translation>Keskijono koko kartalla</translation>
    </message>
    <message>
        <source>Minimum TTC when unplanned</source>
        <translation>Pienin TTC yllätyksissä</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Of entities, agents with profiles, and ambient agents who were just surprised. The others keep their distance by design.</source>
        <translation>Koskee toimijoita, profiilillisia agentteja ja juuri yllättynyttä taustaliikennettä. Muut pitävät etäisyyden jo lähtökohtaisesti.</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Törmäykset</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Läheltä piti</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Erot</translation>
    </message>
    <message>
        <source>Queue and delay</source>
        <translation>Jono ja viive</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vertailuajo</translation>
    </message>
    <message>
        <source>More about runs</source>
        <translation>Lisää ajoista</translation>
    </message>
    <message>
        <source>No other run</source>
        <translation>Ei toista ajoa</translation>
    </message>
    <message>
        <source>Keep this run and change something, or just intervene, to see what differs.</source>
        <translation>Säilytä tämä ajo ja muuta jotakin tai tee väliintulo, niin näet erot.</translation>
    </message>
    <message>
        <source>The runs part at %1, with %2.</source>
        <translation>Ajot eroavat hetkellä %1, ensimmäisenä %2.</translation>
    </message>
    <message>
        <source>The runs do not differ.</source>
        <translation>Ajot eivät eroa.</translation>
    </message>
    <message>
        <source>Looking for the first difference…</source>
        <translation>Etsitään ensimmäistä eroa…</translation>
    </message>
    <message>
        <source>The figures cover %1 to %2.</source>
        <translation>Luvut kattavat välin %1 – %2.</translation>
    </message>
    <message>
        <source>Still counting…</source>
        <translation>Lasketaan vielä…</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Tämä ajo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Ero</translation>
    </message>
    <message>
        <source>Queue near the change</source>
        <translation>Jono muutoksen lähellä</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Jonot</translation>
    </message>
    <message>
        <source>Delay near it so far</source>
        <translation>Kertynyt viive lähellä</translation>
    </message>
    <message>
        <source>Delay so far</source>
        <translation>Kertynyt viive</translation>
    </message>
</context>
<context>
    <name>twinlane::CrossSectionView</name>
    <message>
        <source>Cross-section</source>
        <translation>Poikkileikkaus</translation>
    </message>
    <message>
        <source>Cross-section at s = %1 m</source>
        <translation>Poikkileikkaus, s = %1 m</translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation>Muuta kaistan leveyttä</translation>
    </message>
</context>
<context>
    <name>twinlane::CursorSystem</name>
    <message>
        <source>Coordinates of the pointer</source>
        <translation>Osoittimen koordinaatit</translation>
    </message>
    <message>
        <source>Choose the coordinate system in which the pointer is shown</source>
        <translation>Valitse koordinaatisto, jossa osoittimen paikka näytetään</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>%1 (not georeferenced)</source>
        <translation>%1 (ei georeferoitu)</translation>
    </message>
    <message>
        <source>lat %1°  lon %2°</source>
        <translation>lev. %1°  pit. %2°</translation>
    </message>
    <message>
        <source>E %1  N %2</source>
        <translation>E %1  N %2</translation>
    </message>
    <message>
        <source>The Map&apos;s x and y</source>
        <translation>Kartan x ja y</translation>
    </message>
    <message>
        <source>Another System…</source>
        <translation>Muu koordinaatisto…</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kartta</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Oma</translation>
    </message>
</context>
<context>
    <name>twinlane::CurveChart</name>
    <message>
        <source>%1 in %2</source>
        <comment>a value in another run</comment>
        <translation>%1 ajossa %2</translation>
    </message>
    <message>
        <source>threshold %1 %2</source>
        <translation>kynnys %1 %2</translation>
    </message>
</context>
<context>
    <name>twinlane::CurvePanel</name>
    <message>
        <source>Signals</source>
        <translation>Signaalit</translation>
    </message>
    <message>
        <source>Add or Pin</source>
        <translation>Lisää tai kiinnitä</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Vie CSV…</translation>
    </message>
    <message>
        <source>Pin All That Are Shown</source>
        <translation>Kiinnitä kaikki näkyvät</translation>
    </message>
    <message>
        <source>Unpin All</source>
        <translation>Irrota kaikki</translation>
    </message>
    <message>
        <source>Export the plots</source>
        <translation>Vie kuvaajat</translation>
    </message>
    <message>
        <source>plots</source>
        <translation>kuvaajat</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>Exporting the plots…</source>
        <translation>Viedään kuvaajia…</translation>
    </message>
    <message>
        <source>Exported the plots to %1</source>
        <translation>Kuvaajat viety: %1</translation>
    </message>
    <message>
        <source>The plots were not exported.</source>
        <translation>Kuvaajia ei viety.</translation>
    </message>
</context>
<context>
    <name>twinlane::CurveRow</name>
    <message>
        <source>Drag the bounds at the foot, the mean at the top, and the deviation beside it</source>
        <translation>Vedä rajoja alhaalta, keskiarvoa huipulta ja hajontaa sen vierestä</translation>
    </message>
    <message>
        <source>no bound</source>
        <translation>ei rajaa</translation>
    </message>
    <message>
        <source>Shape a distribution</source>
        <translation>Muotoile jakaumaa</translation>
    </message>
</context>
<context>
    <name>twinlane::DrawRoadPanel</name>
    <message>
        <source>Cross-section</source>
        <translation>Poikkileikkaus</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Katu</translation>
    </message>
    <message>
        <source>Avenue</source>
        <translation>Pääkatu</translation>
    </message>
    <message>
        <source>Rural road</source>
        <translation>Maantie</translation>
    </message>
    <message>
        <source>Motorway</source>
        <translation>Moottoritie</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Ramppi</translation>
    </message>
    <message>
        <source>One-way street</source>
        <translation>Yksisuuntainen katu</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Kävelytie</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>Liittymä</translation>
    </message>
    <message>
        <source>It meets the roads that it crosses</source>
        <translation>Se liittyy teihin, joiden kanssa se risteää</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Silta</translation>
    </message>
    <message>
        <source>It rises over the roads that it crosses</source>
        <translation>Se ylittää tiet, joiden kanssa se risteää</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Alikulku</translation>
    </message>
    <message>
        <source>It dips under the roads that it crosses</source>
        <translation>Se alittaa tiet, joiden kanssa se risteää</translation>
    </message>
    <message>
        <source>Traffic keeps left</source>
        <translation>Ajetaan vasemmalla</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Pituus</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Suunta</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Säde</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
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
        <translation>Napsauta seuraavaa pistettä tai kirjoita etäisyys · Kaksoisnapsautus tai Enter päättää · Askelpalautin peruu pisteen · Ctrl estää tartunnan</translation>
    </message>
    <message>
        <source>Click to extend this road · Shift-click to start another kind of road here</source>
        <translation>Jatka tätä tietä napsauttamalla · Shift+napsautus aloittaa tästä erilaisen tien</translation>
    </message>
    <message>
        <source>Click where the road starts: on open ground, on a road, or at a road&apos;s end · Esc to leave</source>
        <translation>Napsauta tien alkukohtaa: avointa maata, tietä tai tien päätä · Esc poistuu</translation>
    </message>
    <message>
        <source>%1 m · radius %2 m</source>
        <translation>%1 m · säde %2 m</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Extend a road</source>
        <translation>Jatka tietä</translation>
    </message>
    <message>
        <source>Draw a road</source>
        <translation>Piirrä tie</translation>
    </message>
</context>
<context>
    <name>twinlane::Driving</name>
    <message>
        <source>Take the wheel</source>
        <translation>Tartu rattiin</translation>
    </message>
    <message>
        <source>You are driving %1 · Up speeds up, Down brakes, Left and Right steer · Space or Esc lets go</source>
        <translation>Ohjaat ajoneuvoa %1 · Ylös kiihdyttää, alas jarruttaa, vasen ja oikea ohjaavat · Välilyönti tai Esc irrottaa</translation>
    </message>
</context>
<context>
    <name>twinlane::EntranceTool</name>
    <message>
        <source>Click the lane where it comes in at the playhead · Esc to leave</source>
        <translation>Napsauta kaistaa, jolle se tulee toistokohdassa · Esc poistuu</translation>
    </message>
    <message>
        <source>Click where the pedestrian sets off across the road at the playhead · Esc to leave</source>
        <translation>Napsauta paikkaa, josta jalankulkija lähtee tien yli toistokohdassa · Esc poistuu</translation>
    </message>
    <message>
        <source>Add an agent in mid-run</source>
        <translation>Lisää agentti kesken ajon</translation>
    </message>
</context>
<context>
    <name>twinlane::EventList</name>
    <message>
        <source>Filter the events</source>
        <translation>Suodata tapahtumia</translation>
    </message>
    <message>
        <source>Filter by name or word</source>
        <translation>Suodata nimellä tai sanalla</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Tapahtuman laji</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Kaikki tapahtumat</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Törmäykset</translation>
    </message>
    <message>
        <source>Near misses</source>
        <translation>Läheltä piti</translation>
    </message>
    <message>
        <source>Hard braking</source>
        <translation>Äkkijarrutukset</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Tarina</translation>
    </message>
    <message>
        <source>States and components</source>
        <translation>Tilat ja komponentit</translation>
    </message>
    <message>
        <source>Blockages and invalidations</source>
        <translation>Tukokset ja mitätöinnit</translation>
    </message>
    <message>
        <source>Interventions</source>
        <translation>Väliintulot</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Kirjanmerkit</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Tapahtumat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Aika</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Toimija</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tapahtuma</translation>
    </message>
    <message>
        <source>Listed: %1. Filter to see more.</source>
        <translation>Luettelossa: %1. Suodata nähdäksesi muita.</translation>
    </message>
    <message>
        <source>Listed: %1</source>
        <translation>Luettelossa: %1</translation>
    </message>
    <message>
        <source>Searched up to %1 so far</source>
        <translation>Haettu hetkeen %1 asti</translation>
    </message>
    <message>
        <source>%1 · spreads to %2 more</source>
        <translation>%1 · leviää %2 muuhun</translation>
    </message>
</context>
<context>
    <name>twinlane::FieldEditor</name>
    <message>
        <source>Unlink</source>
        <translation>Irrota</translation>
    </message>
    <message>
        <source>Keep the value here, and stop following the parameter</source>
        <translation>Pidä arvo tässä ja lakkaa seuraamasta parametria</translation>
    </message>
    <message>
        <source>Type a number or a $parameter.</source>
        <translation>Kirjoita luku tai $parametri.</translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation>Kirjoita luku yksikön (%1) kanssa tai ilman, tai $parametri.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Vaihtelee</translation>
    </message>
</context>
<context>
    <name>twinlane::FileFlow</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, rivi %2</translation>
    </message>
    <message>
        <source>%1 cannot be opened.</source>
        <translation>Tiedostoa %1 ei voi avata.</translation>
    </message>
    <message>
        <source>Choose the road</source>
        <translation>Valitse tie</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avaa</translation>
    </message>
    <message>
        <source>Projects, scenarios, roads, recordings and openPASS files (*.twinlane *.xosc *.xodr *.tlrec *.xml);;All files (*)</source>
        <translation>Projektit, skenaariot, tiet, tallenteet ja openPASS-tiedostot (*.twinlane *.xosc *.xodr *.tlrec *.xml);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>nimetön</translation>
    </message>
    <message>
        <source>grid-city</source>
        <translation>ruutukaupunki</translation>
    </message>
    <message>
        <source>Import OpenStreetMap</source>
        <translation>Tuo OpenStreetMap</translation>
    </message>
    <message>
        <source>OpenStreetMap (*.osm *.pbf);;All files (*)</source>
        <translation>OpenStreetMap (*.osm *.pbf);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation>Pohjakuva</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp);;All files (*)</source>
        <translation>Kuvat (*.png *.jpg *.jpeg *.bmp);;Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>Profiles catalog</source>
        <translation>Profiilikatalogi</translation>
    </message>
    <message>
        <source>Save the project file, which holds the traffic, profiles and survey</source>
        <translation>Tallenna projektitiedosto, jossa ovat liikenne, profiilit ja mittaus</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Tallenna nimellä</translation>
    </message>
    <message>
        <source>Drop the text in the source pane?</source>
        <translation>Hylätäänkö lähdepaneelin teksti?</translation>
    </message>
    <message>
        <source>It has an error, so it is not part of the project, and cannot be saved.</source>
        <translation>Siinä on virhe, joten se ei ole osa projektia eikä sitä voi tallentaa.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Tallennetaanko muutokset tiedostoon %1?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Muuten ne menetetään.</translation>
    </message>
    <message>
        <source>This is the scenario alone. Open %1 to have its profiles and traffic too.</source>
        <translation>Tämä on pelkkä skenaario. Avaa %1, niin saat myös sen profiilit ja liikenteen.</translation>
    </message>
    <message>
        <source>The map was imported, apart from these things.</source>
        <translation>Kartta tuotiin näitä lukuun ottamatta.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 puuttuu.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Etsi…</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>Etsi %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Kaikki tiedostot (*)</translation>
    </message>
    <message>
        <source>The project was not saved. Your changes are still here; try Save As.</source>
        <translation>Projektia ei tallennettu. Muutoksesi ovat tallella; kokeile komentoa Tallenna nimellä.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Tallennetaan…</translation>
    </message>
    <message>
        <source>Saved, also outside the project&apos;s folder: %1</source>
        <translation>Tallennettu, myös projektin kansion ulkopuolelle: %1</translation>
    </message>
    <message>
        <source>Saved. The copy shares %1 with the original. Pack Project copies everything.</source>
        <translation>Tallennettu. Kopiolla ja alkuperäisellä on yhteistä: %1. Pakkaa projekti kopioi kaiken.</translation>
    </message>
</context>
<context>
    <name>twinlane::Finder</name>
    <message>
        <source>Find anything</source>
        <translation>Etsi mitä tahansa</translation>
    </message>
    <message>
        <source>Road %1 %2</source>
        <translation>Tie %1 %2</translation>
    </message>
</context>
<context>
    <name>twinlane::FlowTool</name>
    <message>
        <source>Click the lane where the flow ends · Esc to choose another origin</source>
        <translation>Napsauta kaistaa, jolle virta päättyy · Esc: valitse toinen lähtöpaikka</translation>
    </message>
    <message>
        <source>Click the lane where the flow begins · Esc to leave</source>
        <translation>Napsauta kaistaa, jolta virta alkaa · Esc poistuu</translation>
    </message>
    <message>
        <source>Add a flow</source>
        <translation>Lisää virta</translation>
    </message>
</context>
<context>
    <name>twinlane::FurnishPanel</name>
    <message>
        <source>Signs and objects</source>
        <translation>Merkit ja kohteet</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Nopeusrajoitus</translation>
    </message>
    <message>
        <source>Stop sign</source>
        <translation>Stop-merkki</translation>
    </message>
    <message>
        <source>Yield sign</source>
        <translation>Kärkikolmio</translation>
    </message>
    <message>
        <source>Priority sign</source>
        <translation>Etuajo-oikeus</translation>
    </message>
    <message>
        <source>No entry</source>
        <translation>Kielletty suunta</translation>
    </message>
    <message>
        <source>Warning sign</source>
        <translation>Varoitusmerkki</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Liikennevalo</translation>
    </message>
    <message>
        <source>Stop line</source>
        <translation>Pysäytysviiva</translation>
    </message>
    <message>
        <source>Crosswalk</source>
        <translation>Suojatie</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>Pysäköintipaikat</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Puut</translation>
    </message>
    <message>
        <source>Street lamps</source>
        <translation>Katuvalot</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pylväät</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Esteet</translation>
    </message>
    <message>
        <source>Guard rail</source>
        <translation>Kaide</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muuri</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Rakennus</translation>
    </message>
</context>
<context>
    <name>twinlane::FurnishTool</name>
    <message>
        <source>Click two opposite corners, or each corner in turn · Double-click or Enter to finish</source>
        <translation>Napsauta kahta vastakkaista kulmaa tai kutakin kulmaa vuorollaan · Kaksoisnapsautus tai Enter päättää</translation>
    </message>
    <message>
        <source>Click each corner · Double-click or Enter to finish · Backspace takes one back</source>
        <translation>Napsauta kutakin kulmaa · Kaksoisnapsautus tai Enter päättää · Askelpalautin peruu kulman</translation>
    </message>
    <message>
        <source>Click to place one, or drag along the road for a row · Esc to leave</source>
        <translation>Sijoita yksi napsauttamalla tai rivi vetämällä tietä pitkin · Esc poistuu</translation>
    </message>
    <message>
        <source>Click on the side of the road whose traffic it is for · Esc to leave</source>
        <translation>Napsauta sitä tien puolta, jonka liikennettä se koskee · Esc poistuu</translation>
    </message>
    <message>
        <source>Add to the map</source>
        <translation>Lisää kartalle</translation>
    </message>
</context>
<context>
    <name>twinlane::GraphView</name>
    <message>
        <source>Component graph</source>
        <translation>Komponenttikaavio</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>%1 → %2: %3</translation>
    </message>
    <message>
        <source>in control</source>
        <translation>ohjaamassa</translation>
    </message>
</context>
<context>
    <name>twinlane::HeatTool</name>
    <message>
        <source>Drag to draw traffic to these lanes · Shift-drag to keep it away · Zoom for a finer or wider brush · Esc to leave</source>
        <translation>Veto houkuttelee liikennettä näille kaistoille · Shift+veto pitää sen poissa · Zoomaus muuttaa siveltimen kokoa · Esc poistuu</translation>
    </message>
    <message>
        <source>Paint the heat map</source>
        <translation>Maalaa lämpökarttaa</translation>
    </message>
</context>
<context>
    <name>twinlane::ImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>Tuo %1</translation>
    </message>
    <message>
        <source>The file holds</source>
        <translation>Tiedostossa on</translation>
    </message>
    <message>
        <source>Surveyed points</source>
        <translation>Mitattuja pisteitä</translation>
    </message>
    <message>
        <source>Marks in the map: landmarks, or where it shows the points</source>
        <translation>Merkkejä kartalla: maamerkkejä tai pisteiden paikkoja</translation>
    </message>
    <message>
        <source>Taped distances</source>
        <translation>Mitattuja etäisyyksiä</translation>
    </message>
    <message>
        <source>Height offset</source>
        <translation>Korkeussiirtymä</translation>
    </message>
    <message>
        <source>None. Type the metres to add if the map&apos;s heights count from another level.</source>
        <translation>Ei mitään. Kirjoita lisättävät metrit, jos kartan korkeuksilla on eri nollataso.</translation>
    </message>
    <message>
        <source>Coordinate system</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Swap East and North</source>
        <translation>Vaihda itä ja pohjoinen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuo</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>Hae…</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Esikatselu</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Käyttö</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Sarake %1</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ei mitään</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Tunnus</translation>
    </message>
    <message>
        <source>East, longitude</source>
        <translation>Itä, pituusaste</translation>
    </message>
    <message>
        <source>North, latitude</source>
        <translation>Pohjoinen, leveysaste</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Mistä</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Mihin</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Etäisyys</translation>
    </message>
    <message>
        <source>The map&apos;s x and y</source>
        <translation>Kartan x ja y</translation>
    </message>
    <message>
        <source>Such as EPSG:3067</source>
        <translation>Esimerkiksi EPSG:3067</translation>
    </message>
    <message>
        <source>Distances to import: %1 · They replace any between the same ends</source>
        <translation>Tuotavia etäisyyksiä: %1 · Ne korvaavat samojen päiden väliset</translation>
    </message>
    <message>
        <source>Points to import: %1</source>
        <translation>Tuotavia pisteitä: %1</translation>
    </message>
    <message>
        <source>Marks to import: %1, of which %2 have the id of a surveyed point</source>
        <translation>Tuotavia merkkejä: %1, joista mitatun pisteen tunnuksella %2</translation>
    </message>
    <message>
        <source>%1 · They replace %2 with the same ids</source>
        <translation>%1 · Samojen tunnusten vuoksi korvautuu %2</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Tarkistetaan rivejä…</translation>
    </message>
    <message>
        <source>Press Enter to check the rows.</source>
        <translation>Tarkista rivit painamalla Enteriä.</translation>
    </message>
</context>
<context>
    <name>twinlane::Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>Muuta: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::LaneTool</name>
    <message>
        <source>Click a lane to edit it in the inspector · Drag its outer border for its width · Delete to remove it · Esc to leave</source>
        <translation>Napsauta kaistaa muokataksesi sitä · Muuta leveyttä vetämällä ulkoreunaa · Delete poistaa sen · Esc poistuu</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation>Muuta kaistan leveyttä</translation>
    </message>
</context>
<context>
    <name>twinlane::Legend</name>
    <message>
        <source>Legend</source>
        <translation>Selite</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Anturit</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Aikataulut</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Varaukset</translation>
    </message>
    <message>
        <source>Invalidations</source>
        <translation>Mitätöinnit</translation>
    </message>
    <message>
        <source>Lane graph</source>
        <translation>Kaistaverkko</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Tarkkuus</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Lämpökartta</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Havaittu</translation>
    </message>
    <message>
        <source>Late or missed</source>
        <translation>Myöhässä tai ohi</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Piilossa</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Aikataulu</translation>
    </message>
    <message>
        <source>Keyframe</source>
        <translation>Avainkohta</translation>
    </message>
    <message>
        <source>Provisional stop</source>
        <translation>Alustava pysähdys</translation>
    </message>
    <message>
        <source>Primary lock</source>
        <translation>Ensisijainen varaus</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Toissijainen</translation>
    </message>
    <message>
        <source>Holder</source>
        <translation>Haltija</translation>
    </message>
    <message>
        <source>Invalidated</source>
        <translation>Mitätöity</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Poistettu</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>Vapautettu</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Kaista</translation>
    </message>
    <message>
        <source>Connector</source>
        <translation>Yhdyskaista</translation>
    </message>
    <message>
        <source>Footway</source>
        <translation>Kävelyväylä</translation>
    </message>
    <message>
        <source>Near a focus</source>
        <translation>Fokuksen lähellä</translation>
    </message>
    <message>
        <source>Ordinary</source>
        <translation>Tavallinen</translation>
    </message>
    <message>
        <source>Far</source>
        <translation>Kaukana</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Rajoituksessa</translation>
    </message>
    <message>
        <source>Half of it</source>
        <translation>Puolet siitä</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Seisoo</translation>
    </message>
    <message>
        <source>Draws traffic</source>
        <translation>Houkuttelee</translation>
    </message>
    <message>
        <source>Is avoided</source>
        <translation>Vältetään</translation>
    </message>
    <message>
        <source>Ghost: in %1</source>
        <translation>Haamu: ajossa %1</translation>
    </message>
    <message>
        <source>Ghost: the real robot</source>
        <translation>Haamu: oikea robotti</translation>
    </message>
    <message>
        <source>Lidar point</source>
        <translation>Lidarpiste</translation>
    </message>
</context>
<context>
    <name>twinlane::LiveLink</name>
    <message>
        <source>The live run has ended, since the project has changed.</source>
        <translation>Live-ajo päättyi, koska projekti muuttui.</translation>
    </message>
    <message>
        <source>The live run has ended, since it would fill the memory. The command line can record longer ones.</source>
        <translation>Live-ajo päättyi, koska se täyttäisi muistin. Komentoriviltä voi tallentaa pidempiä.</translation>
    </message>
    <message>
        <source>The live run has failed: %1</source>
        <translation>Live-ajo epäonnistui: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::LivePanel</name>
    <message>
        <source>In lock-step another program owns the clock. It sends poses or commands, says “step”, and gets the world and the sensors back, as JSON lines over TCP. Start here, and then connect it.</source>
        <translation>Tahdistetussa tilassa kelloa hallitsee toinen ohjelma. Se lähettää asentoja tai komentoja, sanoo ”step” ja saa takaisin maailman ja anturit JSON-riveinä TCP:n yli. Aloita tästä ja yhdistä se sitten.</translation>
    </message>
    <message>
        <source>State of the server</source>
        <translation>Palvelimen tila</translation>
    </message>
    <message>
        <source>Live run</source>
        <translation>Live-ajo</translation>
    </message>
    <message>
        <source>Both twins were stopped, since a dialog covers the Stop button.</source>
        <translation>Molemmat kaksoset pysäytettiin, koska valintaikkuna peittää Seis-painikkeen.</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Aloita</translation>
    </message>
    <message>
        <source>Start a live run</source>
        <translation>Aloita live-ajo</translation>
    </message>
    <message>
        <source>&amp;End</source>
        <translation>&amp;Lopeta</translation>
    </message>
    <message>
        <source>End the live run</source>
        <translation>Lopeta live-ajo</translation>
    </message>
    <message>
        <source>&amp;Arm</source>
        <translation>&amp;Viritä</translation>
    </message>
    <message>
        <source>Let commands through to the real robot</source>
        <translation>Päästä komennot oikealle robotille</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>&amp;Seis</translation>
    </message>
    <message>
        <source>Stop both twins and disarm (Ctrl+Space)</source>
        <translation>Pysäytä molemmat kaksoset ja pura viritys (Ctrl+välilyönti)</translation>
    </message>
    <message>
        <source>&amp;Calibrate…</source>
        <translation>&amp;Kalibroi…</translation>
    </message>
    <message>
        <source>Fit the twin to a log of the real robot</source>
        <translation>Sovita kaksonen oikean robotin lokiin</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The link cannot be armed yet. Waiting for: %1</source>
        <translation>Yhteyttä ei voi vielä virittää. Odotetaan: %1</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Portti %1</translation>
    </message>
    <message>
        <source>token %1</source>
        <translation>pääsyavain %1</translation>
    </message>
    <message>
        <source>no client yet</source>
        <translation>ei vielä asiakasta</translation>
    </message>
    <message>
        <source>A client was dropped: %1</source>
        <translation>Asiakkaan yhteys katkaistiin: %1</translation>
    </message>
    <message>
        <source>ROS bridge</source>
        <translation>ROS-silta</translation>
    </message>
    <message>
        <source>The stand-in is not connected: %1</source>
        <translation>Sijainen ei ole yhteydessä: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::LiveSetup</name>
    <message>
        <source>Link delay</source>
        <translation>Yhteysviive</translation>
    </message>
    <message>
        <source>Loss, in %</source>
        <translation>Häviö, %</translation>
    </message>
    <message>
        <source>Sample time</source>
        <translation>Näyteväli</translation>
    </message>
    <message>
        <source>Stop time</source>
        <translation>Loppuaika</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tahti</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Portti</translation>
    </message>
    <message>
        <source>Open to other machines</source>
        <translation>Avoin muille koneille</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tila</translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation>Oikea robotti</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Sijainen</translation>
    </message>
    <message>
        <source>Over a ROS bridge</source>
        <translation>ROS-sillan kautta</translation>
    </message>
    <message>
        <source>Simulated seconds per real second. Zero is as fast as the client steps.</source>
        <translation>Simuloituja sekunteja todellista sekuntia kohti. Nollalla edetään asiakkaan askelten tahdissa.</translation>
    </message>
    <message>
        <source>With zero, a free one is picked.</source>
        <translation>Nollalla valitaan vapaa portti.</translation>
    </message>
    <message>
        <source>Clients must then give a token, which is shown here.</source>
        <translation>Asiakkaiden on silloin annettava pääsyavain, joka näkyy tässä.</translation>
    </message>
    <message>
        <source>Lock-step</source>
        <translation>Tahdistettu</translation>
    </message>
    <message>
        <source>Twin of %1</source>
        <translation>Kaksonen: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::MainWindow</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Uusi…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Avaa…</translation>
    </message>
    <message>
        <source>&amp;Import OpenStreetMap…</source>
        <translation>Tu&amp;o OpenStreetMap…</translation>
    </message>
    <message>
        <source>Trace over an &amp;Image…</source>
        <translation>Piirrä &amp;kuvan päälle…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Tallenna</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Tallenna &amp;nimellä…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Sulje</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Lopeta</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Kumoa</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Tee uudelleen</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Palauta asettelu</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Vaalea teema</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Tumma teema</translation>
    </message>
    <message>
        <source>&amp;Mouse and Keys</source>
        <translation>&amp;Hiiri ja näppäimet</translation>
    </message>
    <message>
        <source>&amp;About Twinlane</source>
        <translation>&amp;Tietoja Twinlanesta</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Rakenne</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Ominaisuudet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Lähde</translation>
    </message>
    <message>
        <source>XML &amp;Source</source>
        <translation>XML-&amp;lähde</translation>
    </message>
    <message>
        <source>&amp;Traffic…</source>
        <translation>&amp;Liikenne…</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Työkalut</translation>
    </message>
    <message>
        <source>&amp;Find Anything</source>
        <translation>Et&amp;si mitä tahansa</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Kumoa %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Tee uudelleen %1</translation>
    </message>
    <message>
        <source>Pac&amp;k Project…</source>
        <translation>Pa&amp;kkaa projekti…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Aloitusopas (englanniksi)</translation>
    </message>
</context>
<context>
    <name>twinlane::MarkTool</name>
    <message>
        <source>Click where the map shows %1 · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation>Napsauta pisteen %1 paikkaa kartalla · Tarttuu kulmiin ja kohteisiin, ellei Ctrl ole pohjassa · Esc poistuu</translation>
    </message>
    <message>
        <source>Click to place a landmark, or first select the point to mark · It snaps to corners and objects unless Ctrl is held · Esc to leave</source>
        <translation>Sijoita maamerkki napsauttamalla tai valitse ensin merkittävä piste · Tarttuu kulmiin ja kohteisiin, ellei Ctrl ole pohjassa · Esc poistuu</translation>
    </message>
</context>
<context>
    <name>twinlane::MeasureTool</name>
    <message>
        <source>Click to measure from there · It snaps to the borders of lanes unless Ctrl is held · Esc to leave</source>
        <translation>Napsauta mittauksen alkukohtaa · Tarttuu kaistojen reunoihin, ellei Ctrl ole pohjassa · Esc poistuu</translation>
    </message>
    <message>
        <source>%1 · Click to go on · Esc to start again</source>
        <translation>%1 · Jatka napsauttamalla · Esc aloittaa alusta</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 m in all, heading %2°, %3 m up</source>
        <translation>yhteensä %1 m, suunta %2°, nousu %3 m</translation>
    </message>
</context>
<context>
    <name>twinlane::MeetTool</name>
    <message>
        <source>Click the entity that is to adapt its speed to meet another · Esc to leave</source>
        <translation>Napsauta toimijaa, joka sovittaa nopeutensa kohdatakseen toisen · Esc poistuu</translation>
    </message>
    <message>
        <source>%1 is to meet whom? Click that entity · Esc to leave</source>
        <translation>Kenet %1 kohtaa? Napsauta sitä toimijaa · Esc poistuu</translation>
    </message>
    <message>
        <source>Click where %1 meets %2 · Ctrl suspends snapping to their paths · Esc to cancel</source>
        <translation>Napsauta paikkaa, jossa %1 ja %2 kohtaavat · Ctrl estää tartunnan niiden ratoihin · Esc peruuttaa</translation>
    </message>
    <message>
        <source>They meet at %1</source>
        <translation>Ne kohtaavat hetkellä %1</translation>
    </message>
    <message>
        <source>Have %1 meet %2</source>
        <translation>Kohtaaminen: %1 ja %2</translation>
    </message>
</context>
<context>
    <name>twinlane::NewDialog</name>
    <message>
        <source>New</source>
        <translation>Uusi</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versio</translation>
    </message>
    <message>
        <source>A SCENARIO ON AN EMPTY ROAD</source>
        <translation>SKENAARIO TYHJÄLLE TIELLE</translation>
    </message>
    <message>
        <source>A SCENARIO FROM A TEMPLATE</source>
        <translation>SKENAARIO MALLIPOHJASTA</translation>
    </message>
    <message>
        <source>A NEW MAP</source>
        <translation>UUSI KARTTA</translation>
    </message>
    <message>
        <source>Write it as</source>
        <translation>Tallennusmuoto</translation>
    </message>
</context>
<context>
    <name>twinlane::Outline</name>
    <message>
        <source>Weather</source>
        <translation>Sää</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Koesarja</translation>
    </message>
    <message>
        <source>Catalogs</source>
        <translation>Katalogit</translation>
    </message>
    <message>
        <source>Image to trace over</source>
        <translation>Pohjakuva</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Rakenne</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>Roads %1</source>
        <translation>Tiet %1</translation>
    </message>
    <message>
        <source>Junctions %1</source>
        <translation>Liittymät %1</translation>
    </message>
</context>
<context>
    <name>twinlane::OutsideChanges</name>
    <message>
        <source>%1 has changed on the disk, but cannot be reloaded: %2</source>
        <translation>%1 on muuttunut levyllä, mutta sitä ei voi ladata uudelleen: %2</translation>
    </message>
    <message>
        <source>%1 is gone from the disk. Saving writes it again.</source>
        <translation>%1 on kadonnut levyltä. Tallentaminen kirjoittaa sen uudelleen.</translation>
    </message>
    <message>
        <source>Reloaded %1, which another program has changed.</source>
        <translation>%1 ladattiin uudelleen, koska toinen ohjelma muutti sitä.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Toinen ohjelma on muuttanut tiedostoa %1.</translation>
    </message>
    <message>
        <source>Its version cannot be loaded: %1</source>
        <translation>Sen versiota ei voi ladata: %1</translation>
    </message>
    <message>
        <source>You have changed it too. Reloading can be undone. If you keep yours, saving replaces the other program&apos;s version.</source>
        <translation>Sinäkin olet muuttanut sitä. Uudelleenlatauksen voi kumota. Jos säilytät omasi, tallentaminen korvaa toisen ohjelman version.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Lataa uudelleen</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>&amp;Säilytä omani</translation>
    </message>
    <message>
        <source>Decide &amp;Later</source>
        <translation>Päätä &amp;myöhemmin</translation>
    </message>
</context>
<context>
    <name>twinlane::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Paletti</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Kaista</translation>
    </message>
    <message>
        <source>It snaps to a lane, and is written as a lane position</source>
        <translation>Se tarttuu kaistaan ja kirjoitetaan kaistasijaintina</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Vapaa</translation>
    </message>
    <message>
        <source>It stands anywhere, and is written as a world position</source>
        <translation>Se voi olla missä vain ja kirjoitetaan maailmasijaintina</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Suhteessa</translation>
    </message>
    <message>
        <source>It keeps its distance when another entity&apos;s start moves</source>
        <translation>Se säilyttää etäisyytensä, kun toisen toimijan alkupaikka siirtyy</translation>
    </message>
    <message>
        <source>Relative to</source>
        <translation>Suhteessa toimijaan</translation>
    </message>
    <message>
        <source>BUILT IN</source>
        <translation>VALMIIT</translation>
    </message>
    <message>
        <source>%1 m long, %2 m wide and %3 m high</source>
        <translation>pituus %1 m, leveys %2 m ja korkeus %3 m</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>toimijaan %1</translation>
    </message>
</context>
<context>
    <name>twinlane::PasteRoadsTool</name>
    <message>
        <source>Click to put the roads down · Esc to cancel</source>
        <translation>Sijoita tiet napsauttamalla · Esc peruuttaa</translation>
    </message>
    <message>
        <source>Paste roads</source>
        <translation>Liitä tiet</translation>
    </message>
    <message>
        <source>Reading the roads…</source>
        <translation>Luetaan teitä…</translation>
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
        <translation>Vaihekaavio</translation>
    </message>
    <message>
        <source>Drag the line after a phase to change its length, and the first line to change the offset.
Click a cell to give or take green.</source>
        <translation>Muuta vaiheen pituutta vetämällä sen jälkeistä viivaa ja siirtymää vetämällä ensimmäistä viivaa.
Anna tai poista vihreä napsauttamalla solua.</translation>
    </message>
    <message>
        <source>Add a phase</source>
        <translation>Lisää vaihe</translation>
    </message>
    <message>
        <source>Cycle %1 · offset %2</source>
        <translation>Kierto %1 · siirtymä %2</translation>
    </message>
    <message>
        <source>Phase %1 · %2 green</source>
        <translation>Vaihe %1 · vihreää %2</translation>
    </message>
    <message>
        <source>Change the offset</source>
        <translation>Muuta siirtymää</translation>
    </message>
    <message>
        <source>Change a phase</source>
        <translation>Muuta vaihetta</translation>
    </message>
    <message>
        <source>Remove a phase</source>
        <translation>Poista vaihe</translation>
    </message>
</context>
<context>
    <name>twinlane::PlaceTool</name>
    <message>
        <source>Drag to where it faces · Ctrl for any angle · Esc to cancel</source>
        <translation>Suuntaa vetämällä · Ctrl: vapaa kulma · Esc peruuttaa</translation>
    </message>
    <message>
        <source>%1: click where it starts, or drag to aim it · Shift to add several · Esc to leave</source>
        <translation>%1: napsauta alkupaikkaa tai suuntaa vetämällä · Shift lisää useita · Esc poistuu</translation>
    </message>
    <message>
        <source>%1: click the lane where it starts, or drag to aim it · Shift to add several · Ctrl to place off-centre · Esc to leave</source>
        <translation>%1: napsauta alkukaistaa tai suuntaa vetämällä · Shift lisää useita · Ctrl sijoittaa sivuun keskeltä · Esc poistuu</translation>
    </message>
    <message>
        <source>%1 m from %2</source>
        <translation>%1 m toimijasta %2</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
</context>
<context>
    <name>twinlane::Plots</name>
    <message>
        <source>No signals are at work at this junction. The inspector can switch them on.</source>
        <translation>Tässä liittymässä ei ole valo-ohjausta. Sen voi kytkeä päälle ominaisuuspaneelista.</translation>
    </message>
    <message>
        <source>Select a road for its cross-section, elevation and banking.</source>
        <translation>Valitse tie nähdäksesi sen poikkileikkauksen, korkeuden ja sivukaltevuuden.</translation>
    </message>
    <message>
        <source>Select one or two agents or an event for their curves, a lane for its time-space diagram, or a signal for its phases.</source>
        <translation>Valitse yksi tai kaksi agenttia tai tapahtuma nähdäksesi käyrät, kaista nähdäksesi aika-matkakaavion tai opastin nähdäksesi vaiheet.</translation>
    </message>
    <message>
        <source>Select one or two entities for their curves, or an event for its conditions.</source>
        <translation>Valitse yksi tai kaksi toimijaa nähdäksesi käyrät tai tapahtuma nähdäksesi sen ehdot.</translation>
    </message>
</context>
<context>
    <name>twinlane::PointTool</name>
    <message>
        <source>Click to place a reference point, then type its surveyed coordinates · Esc to leave</source>
        <translation>Sijoita vertailupiste napsauttamalla ja kirjoita sitten sen mitatut koordinaatit · Esc poistuu</translation>
    </message>
</context>
<context>
    <name>twinlane::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Ongelmat</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Ongelma</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Missä</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korjaa</translation>
    </message>
    <message>
        <source>Right-click to fix all of this kind</source>
        <translation>Korjaa kaikki tällaiset napsauttamalla oikealla</translation>
    </message>
    <message>
        <source>Fix All of This Kind (%1)</source>
        <translation>Korjaa kaikki tällaiset (%1)</translation>
    </message>
    <message>
        <source>Fix the roads</source>
        <translation>Korjaa tiet</translation>
    </message>
</context>
<context>
    <name>twinlane::ProfilePanel</name>
    <message>
        <source>Setup</source>
        <translation>Alustus</translation>
    </message>
    <message>
        <source>Traffic planning</source>
        <translation>Liikenteen suunnittelu</translation>
    </message>
    <message>
        <source>Obstacles and invalidation</source>
        <translation>Esteet ja mitätöinti</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>Agenttien luonti</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Törmäykset</translation>
    </message>
    <message>
        <source>Storyboard</source>
        <translation>Käsikirjoitus</translation>
    </message>
    <message>
        <source>Perception</source>
        <translation>Havainnointi</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponentit</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Liike</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>Tarkistuspisteet</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Tuloste</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profilointi</translation>
    </message>
    <message>
        <source>Phase or component</source>
        <translation>Vaihe tai komponentti</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Aika</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Osuus</translation>
    </message>
    <message>
        <source>%1 simulated at %2 times real time</source>
        <translation>%1 simuloitu nopeudella %2 × reaaliaika</translation>
    </message>
    <message>
        <source>This is a recording, so nothing was simulated</source>
        <translation>Tämä on tallenne, joten mitään ei simuloitu</translation>
    </message>
    <message>
        <source>resumed from the checkpoint at %1</source>
        <translation>jatkettu tarkistuspisteestä %1</translation>
    </message>
    <message>
        <source>runs take %1 MB in memory and %2 MB on the disk</source>
        <translation>ajot vievät muistia %1 MB ja levytilaa %2 MB</translation>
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
        <translation>Korkeus</translation>
    </message>
    <message>
        <source>Banking</source>
        <translation>Sivukaltevuus</translation>
    </message>
    <message>
        <source>Drag a handle, or the curve for a new one. Right-click a handle to remove it.</source>
        <translation>Vedä kahvaa tai luo uusi vetämällä käyrää. Poista kahva napsauttamalla sitä oikealla.</translation>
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
        <translation>alku</translation>
    </message>
    <message>
        <source>Elevation, steepest %1 %</source>
        <translation>Korkeus, jyrkin %1 %</translation>
    </message>
    <message>
        <source>Banking, left side up</source>
        <translation>Sivukaltevuus, vasen ylhäällä</translation>
    </message>
    <message>
        <source>%1 · %2 at s = %3 m</source>
        <translation>%1 · %2, s = %3 m</translation>
    </message>
    <message>
        <source>Change the elevation</source>
        <translation>Muuta korkeutta</translation>
    </message>
    <message>
        <source>Change the banking</source>
        <translation>Muuta sivukaltevuutta</translation>
    </message>
</context>
<context>
    <name>twinlane::ProfileSheet</name>
    <message>
        <source>&amp;Sample %1</source>
        <translation>&amp;Otos %1</translation>
    </message>
    <message>
        <source>Whole range</source>
        <translation>Koko kantama</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>Lähikuva</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>%1 draws of %2</source>
        <translation>%1 arvontaa: %2</translation>
    </message>
    <message>
        <source>Select an agent or a vehicle to place its sensors, or sample any profile to see its mix.</source>
        <translation>Valitse agentti tai ajoneuvo sijoittaaksesi sen anturit, tai ota profiilista otos nähdäksesi sen koostumuksen.</translation>
    </message>
    <message>
        <source>Profiles describe drivers, vehicles, assistance systems and sensors. This project has none yet.</source>
        <translation>Profiilit kuvaavat kuljettajia, ajoneuvoja, avustinjärjestelmiä ja antureita. Tässä projektissa ei vielä ole niitä.</translation>
    </message>
</context>
<context>
    <name>twinlane::ResidualPlot</name>
    <message>
        <source>Residuals</source>
        <translation>Jäännösvirheet</translation>
    </message>
    <message>
        <source>Height above the surface</source>
        <translation>Korkeus pinnasta</translation>
    </message>
    <message>
        <source>Map minus tape</source>
        <translation>Kartta − mitta</translation>
    </message>
    <message>
        <source>Position before (outline) and after the fit</source>
        <translation>Sijainti ennen sovitusta (ääriviiva) ja sen jälkeen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Sijainti</translation>
    </message>
</context>
<context>
    <name>twinlane::ResultsView</name>
    <message>
        <source>Rates</source>
        <translation>Osuudet</translation>
    </message>
    <message>
        <source>The brackets hold the 95% confidence interval, by Wilson&apos;s score.</source>
        <translation>Sulkeissa on 95 %:n luottamusväli Wilsonin menetelmällä.</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Lämpökartta</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Hajonta</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogrammi</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Vaaka</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Pysty</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Haara</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>%1 turn to pass, %2 to fail</source>
        <translation>%1 muuttuu hyväksytyksi, %2 hylätyksi</translation>
    </message>
    <message>
        <source>excluded by constraints: %1</source>
        <translation>rajoitteiden pois rajaamia: %1</translation>
    </message>
    <message>
        <source>errors: %1</source>
        <translation>virheitä: %1</translation>
    </message>
</context>
<context>
    <name>twinlane::RoadSelectTool</name>
    <message>
        <source>Drag to move this point · Right-click to remove it · Ctrl suspends snapping</source>
        <translation>Siirrä pistettä vetämällä · Poista se napsauttamalla oikealla · Ctrl estää tartunnan</translation>
    </message>
    <message>
        <source>Drag to change the bend&apos;s radius</source>
        <translation>Muuta kaarteen sädettä vetämällä</translation>
    </message>
    <message>
        <source>Drag to add a bend here</source>
        <translation>Lisää tähän kaarre vetämällä</translation>
    </message>
    <message>
        <source>Drag to move · Click a road again for its whole street · Right-click for more · Delete to remove</source>
        <translation>Siirrä vetämällä · Uusi napsautus valitsee koko kadun · Oikea napsautus avaa valikon · Delete poistaa</translation>
    </message>
    <message>
        <source>Click a road, junction, sign or object · N to draw a road · Right-drag to orbit · Middle-drag to pan</source>
        <translation>Napsauta tietä, liittymää, merkkiä tai kohdetta · N piirtää tien · Veto oikealla kiertää · Veto keskipainikkeella panoroi</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation>säde %1 m</translation>
    </message>
    <message>
        <source>%1 m long</source>
        <translation>pituus %1 m</translation>
    </message>
    <message>
        <source>Reshape a road</source>
        <translation>Muotoile tietä</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Siirrä kartalla</translation>
    </message>
</context>
<context>
    <name>twinlane::RoadTools</name>
    <message>
        <source>Road</source>
        <translation>Tie</translation>
    </message>
    <message>
        <source>Roundabout</source>
        <translation>Kiertoliittymä</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Katkaise</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Kaistat</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Käännökset</translation>
    </message>
    <message>
        <source>Signs and Objects</source>
        <translation>Merkit ja kohteet</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mittaa</translation>
    </message>
    <message>
        <source>Paste Roads</source>
        <translation>Liitä tiet</translation>
    </message>
    <message>
        <source>Duplicate Roads</source>
        <translation>Monista tiet</translation>
    </message>
    <message>
        <source>Remove This Point</source>
        <translation>Poista tämä piste</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>Poista piste</translation>
    </message>
    <message>
        <source>Split Here</source>
        <translation>Katkaise tästä</translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation>Katkaise tie</translation>
    </message>
</context>
<context>
    <name>twinlane::RoundaboutTool</name>
    <message>
        <source>Click a junction, a road or open ground for a roundabout · Drag outwards for its size · Esc to leave</source>
        <translation>Napsauta kiertoliittymän paikaksi liittymää, tietä tai avointa maata · Säädä kokoa vetämällä ulospäin · Esc poistuu</translation>
    </message>
    <message>
        <source>radius %1 m</source>
        <translation>säde %1 m</translation>
    </message>
    <message>
        <source>Draw a roundabout</source>
        <translation>Piirrä kiertoliittymä</translation>
    </message>
</context>
<context>
    <name>twinlane::RouteTool</name>
    <message>
        <source>Click the entity that is to get a route · Esc to leave</source>
        <translation>Napsauta toimijaa, jolle reitti annetaan · Esc poistuu</translation>
    </message>
    <message>
        <source>%1: click a lane that its route leads through · Esc to leave</source>
        <translation>%1: napsauta kaistaa, jonka kautta reitti kulkee · Esc poistuu</translation>
    </message>
    <message>
        <source>Click the next waypoint · Enter or double-click to finish · Backspace takes one back · Esc to cancel</source>
        <translation>Napsauta seuraavaa reittipistettä · Enter tai kaksoisnapsautus päättää · Askelpalautin peruu pisteen · Esc peruuttaa</translation>
    </message>
    <message>
        <source>No way leads here</source>
        <translation>Tänne ei pääse</translation>
    </message>
    <message>
        <source>Set the route of %1</source>
        <translation>Aseta toimijan %1 reitti</translation>
    </message>
</context>
<context>
    <name>twinlane::RowView</name>
    <message>
        <source>More for %1</source>
        <translation>Lisävalinnat: %1</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Lisää kohtaan %1</translation>
    </message>
    <message>
        <source>Add an optional value or part</source>
        <translation>Lisää valinnainen arvo tai osa</translation>
    </message>
</context>
<context>
    <name>twinlane::RunShelf</name>
    <message>
        <source>Baseline</source>
        <translation>Perusajo</translation>
    </message>
</context>
<context>
    <name>twinlane::SampleView</name>
    <message>
        <source>Sample</source>
        <translation>Otos</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(ei mitään)</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>keskiarvo %1</translation>
    </message>
    <message>
        <source>Nothing in the selection is left to chance.</source>
        <translation>Valinnassa ei ole mitään satunnaista.</translation>
    </message>
</context>
<context>
    <name>twinlane::ScheduleTables</name>
    <message>
        <source>Stands</source>
        <translation>Seisoo</translation>
    </message>
    <message>
        <source>Keeps its speed</source>
        <translation>Pitää nopeutensa</translation>
    </message>
    <message>
        <source>Speeds up, %1 m/s²</source>
        <translation>Kiihdyttää, %1 m/s²</translation>
    </message>
    <message>
        <source>Brakes, %1 m/s²</source>
        <translation>Jarruttaa, %1 m/s²</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Avainkohdat</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Alkaen</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>It then</source>
        <translation>Sitten</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Varaukset</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Laji</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Missä</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Voimassa</translation>
    </message>
    <message>
        <source>KEYFRAMES</source>
        <translation>AVAINKOHDAT</translation>
    </message>
    <message>
        <source>LOCKS</source>
        <translation>VARAUKSET</translation>
    </message>
    <message>
        <source>Primary: its own way. Secondary: the ways that cross it.</source>
        <translation>Ensisijainen: oma reitti. Toissijainen: sen kanssa risteävät reitit.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (provisional)</source>
        <translation>%1 (alustava)</translation>
    </message>
    <message>
        <source>%1, %2 m along it</source>
        <translation>%1, kohdassa %2 m</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Ensisijainen</translation>
    </message>
    <message>
        <source>Secondary</source>
        <translation>Toissijainen</translation>
    </message>
    <message>
        <source>from %1 s</source>
        <translation>alkaen %1 s</translation>
    </message>
    <message>
        <source>%1–%2 s</source>
        <translation>%1–%2 s</translation>
    </message>
    <message>
        <source>%1, from %2 to %3 m along it</source>
        <translation>%1, välillä %2–%3 m</translation>
    </message>
</context>
<context>
    <name>twinlane::SelectTool</name>
    <message>
        <source>Drag the handle · Ctrl suspends snapping · Esc to cancel</source>
        <translation>Vedä kahvaa · Ctrl estää tartunnan · Esc peruuttaa</translation>
    </message>
    <message>
        <source>Release to move its start · Ctrl to place off-centre · Esc to cancel</source>
        <translation>Siirrä alkupaikka vapauttamalla · Ctrl sijoittaa sivuun keskeltä · Esc peruuttaa</translation>
    </message>
    <message>
        <source>Its start is edited in the inspector · F to frame · 3 to follow</source>
        <translation>Alkupaikkaa muokataan ominaisuuspaneelissa · F rajaa · 3 seuraa</translation>
    </message>
    <message>
        <source>Drag to move along and across lanes · Delete to remove · F to frame · 3 to follow</source>
        <translation>Siirrä vetämällä kaistoja pitkin ja poikki · Delete poistaa · F rajaa · 3 seuraa</translation>
    </message>
    <message>
        <source>F to frame and travel with it · 3 to follow · Space to play</source>
        <translation>F rajaa ja kulkee mukana · 3 seuraa · Välilyönti toistaa</translation>
    </message>
    <message>
        <source>Click an agent, lane or signal · Click a lane again for its road or junction · Right-drag to orbit · Space to play</source>
        <translation>Napsauta agenttia, kaistaa tai opastinta · Uusi napsautus valitsee tien tai liittymän · Veto oikealla kiertää · Välilyönti toistaa</translation>
    </message>
    <message>
        <source>Click to select · Right-drag to orbit · Middle-drag to pan · Wheel to zoom · Space to play</source>
        <translation>Napsautus valitsee · Veto oikealla kiertää · Veto keskipainikkeella panoroi · Rulla zoomaa · Välilyönti toistaa</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Siirrä %1</translation>
    </message>
</context>
<context>
    <name>twinlane::Session</name>
    <message>
        <source>untitled</source>
        <translation>nimetön</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Lisää skenaario</translation>
    </message>
    <message>
        <source>Apply the command line</source>
        <translation>Käytä komentorivin asetuksia</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Lataa uudelleen</translation>
    </message>
</context>
<context>
    <name>twinlane::SignalFlow</name>
    <message>
        <source>Connect %1 to %2</source>
        <translation>Kytke %1 → %2</translation>
    </message>
    <message>
        <source>An input takes one connection, so that from %1 is gone.</source>
        <translation>Tuloon käy yksi kytkentä, joten kytkentä komponentista %1 poistui.</translation>
    </message>
    <message>
        <source>Add a Component</source>
        <translation>Lisää komponentti</translation>
    </message>
    <message>
        <source>%1 · Drag from an output to an input to connect them. Right-click to add a component.</source>
        <translation>%1 · Kytke vetämällä lähdöstä tuloon. Lisää komponentti napsauttamalla oikealla.</translation>
    </message>
    <message>
        <source>Select an entity and give it a profile in the inspector, to see its components here.</source>
        <translation>Valitse toimija ja anna sille profiili ominaisuuspaneelissa, niin näet sen komponentit tässä.</translation>
    </message>
    <message>
        <source>No profile drives %1, so it has no components.</source>
        <translation>Mikään profiili ei ohjaa toimijaa %1, joten sillä ei ole komponentteja.</translation>
    </message>
    <message>
        <source>%1 (%2) at %3</source>
        <translation>%1 (%2) hetkellä %3</translation>
    </message>
    <message>
        <source>%1 (%2) is not driven by its components at %3</source>
        <translation>%1 (%2) ei ole komponenttiensa ohjaama hetkellä %3</translation>
    </message>
</context>
<context>
    <name>twinlane::SiteLayerLoader</name>
    <message>
        <source>The cloud has %1 points</source>
        <translation>Pilvessä on %1 pistettä</translation>
    </message>
</context>
<context>
    <name>twinlane::SourcePane</name>
    <message>
        <source>Source</source>
        <translation>Lähde</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Siirry</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Hylkää</translation>
    </message>
    <message>
        <source>The unfinished text in the source pane gave way to this edit.</source>
        <translation>Tämä muokkaus syrjäytti lähdepaneelin keskeneräisen tekstin.</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, osittain</translation>
    </message>
    <message>
        <source>The file is too long to show. Select a part of it.</source>
        <translation>Tiedosto on liian pitkä näytettäväksi. Valitse siitä osa.</translation>
    </message>
    <message>
        <source>Edit the source</source>
        <translation>Muokkaa lähdettä</translation>
    </message>
    <message>
        <source>Not applied. Line %1: %2.</source>
        <translation>Ei otettu käyttöön. Rivi %1: %2.</translation>
    </message>
</context>
<context>
    <name>twinlane::SpeedPlot</name>
    <message>
        <source>Command</source>
        <translation>Komento</translation>
    </message>
    <message>
        <source>Real robot</source>
        <translation>Oikea robotti</translation>
    </message>
    <message>
        <source>Twin before</source>
        <translation>Kaksonen ennen</translation>
    </message>
    <message>
        <source>Twin after</source>
        <translation>Kaksonen jälkeen</translation>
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
        <translation>Napsauta tietä katkaisukohdasta · Esc poistuu</translation>
    </message>
    <message>
        <source>Split a road</source>
        <translation>Katkaise tie</translation>
    </message>
</context>
<context>
    <name>twinlane::StartPage</name>
    <message>
        <source>New scenario or map…</source>
        <translation>Uusi skenaario tai kartta…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Avaa…</translation>
    </message>
    <message>
        <source>RECENT</source>
        <translation>VIIMEAIKAISET</translation>
    </message>
    <message>
        <source>Open a scenario, change it, play it and scrub it. You can drop a file on this window.</source>
        <translation>Avaa skenaario, muuta, toista ja kelaa sitä. Voit pudottaa tiedoston tähän ikkunaan.</translation>
    </message>
    <message>
        <source>START</source>
        <translation>ALOITA</translation>
    </message>
    <message>
        <source>EXAMPLES</source>
        <translation>ESIMERKIT</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>Avaamasi tiedostot näkyvät tässä.</translation>
    </message>
    <message>
        <source>Ten-minute tutorial</source>
        <translation>Kymmenen minuutin opas</translation>
    </message>
</context>
<context>
    <name>twinlane::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Avataan…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Tallennettu: %1</translation>
    </message>
    <message>
        <source>The map is too large to draw in full. All of it is simulated.</source>
        <translation>Kartta on liian suuri piirrettäväksi kokonaan. Se simuloidaan silti kokonaan.</translation>
    </message>
    <message>
        <source>Agents: %1</source>
        <translation>Agentteja: %1</translation>
    </message>
    <message>
        <source>Road %1  lane %2  s %3 m    %4</source>
        <translation>Tie %1  kaista %2  s %3 m    %4</translation>
    </message>
</context>
<context>
    <name>twinlane::StudyDock</name>
    <message>
        <source>Study</source>
        <translation>Koesarja</translation>
    </message>
    <message>
        <source>A study runs the scenario many times: over seeds, over swept or drawn values, and in arms that are compared. Define it in the inspector, and run it here. A click on any result opens that run.</source>
        <translation>Koesarja ajaa skenaarion monta kertaa: eri siemenillä, läpikäydyillä tai arvotuilla arvoilla ja keskenään verrattavina haaroina. Määrittele se ominaisuuspaneelissa ja aja se tässä. Tuloksen napsautus avaa sen ajon.</translation>
    </message>
    <message>
        <source>That could not be done.</source>
        <translation>Se ei onnistunut.</translation>
    </message>
    <message>
        <source>&amp;Show the Study</source>
        <translation>&amp;Näytä koesarja</translation>
    </message>
    <message>
        <source>&amp;Define</source>
        <translation>&amp;Määrittele</translation>
    </message>
    <message>
        <source>Show the study in the inspector</source>
        <translation>Näytä koesarja ominaisuuspaneelissa</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Aja</translation>
    </message>
    <message>
        <source>Run the study on all cores, or resume it (F5)</source>
        <translation>Aja koesarja kaikilla ytimillä tai jatka sitä (F5)</translation>
    </message>
    <message>
        <source>On S&amp;lurm…</source>
        <translation>&amp;Slurmissa…</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Peruuta</translation>
    </message>
    <message>
        <source>Find the &amp;Boundary</source>
        <translation>Etsi &amp;raja</translation>
    </message>
    <message>
        <source>Narrow down where pass turns into fail, along the parameter that is plotted across</source>
        <translation>Haarukoi vaaka-akselin parametrin suunnassa, missä hyväksytty vaihtuu hylätyksi</translation>
    </message>
    <message>
        <source>&amp;Take Its Values</source>
        <translation>&amp;Ota sen arvot</translation>
    </message>
    <message>
        <source>Write the values and the seed of the run on show into the project</source>
        <translation>Kirjoita näkyvän ajon arvot ja siemen projektiin</translation>
    </message>
    <message>
        <source>Bac&amp;k</source>
        <translation>&amp;Takaisin</translation>
    </message>
    <message>
        <source>Show the project&apos;s own run again</source>
        <translation>Näytä taas projektin oma ajo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Vie…</translation>
    </message>
    <message>
        <source>As an HTML report, CSV or JUnit XML</source>
        <translation>HTML-raporttina, CSV- tai JUnit XML -muodossa</translation>
    </message>
    <message>
        <source>Export as an &amp;OpenSCENARIO Distribution…</source>
        <translation>Vie OpenSCENARIO-&amp;jakaumana…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>State of the study</source>
        <translation>Koesarjan tila</translation>
    </message>
    <message>
        <source>Add a study</source>
        <translation>Lisää koesarja</translation>
    </message>
    <message>
        <source>The window holds up to a million runs. The command line takes more.</source>
        <translation>Ikkunaan mahtuu enintään miljoona ajoa. Komentorivi käsittelee enemmän.</translation>
    </message>
    <message>
        <source>%1 of %2 runs · about %3 left</source>
        <translation>%1/%2 ajoa · noin %3 jäljellä</translation>
    </message>
    <message>
        <source>%1 of %2 runs%3</source>
        <translation>%1/%2 ajoa%3</translation>
    </message>
    <message>
        <source>This project has no study yet. Define one.</source>
        <translation>Tässä projektissa ei vielä ole koesarjaa. Määrittele se.</translation>
    </message>
    <message>
        <source>Runs: %1. The results below are of an earlier version.</source>
        <translation>Ajoja: %1. Alla olevat tulokset ovat aiemmasta versiosta.</translation>
    </message>
    <message>
        <source>Runs: %1, of which %2 are done. Run resumes.</source>
        <translation>Ajoja: %1, joista valmiina %2. Aja-painike jatkaa.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Ajoja: %1</translation>
    </message>
    <message>
        <source>On the timeline: run %1</source>
        <translation>Aikajanalla: ajo %1</translation>
    </message>
    <message>
        <source>On the timeline: a probe</source>
        <translation>Aikajanalla: koeajo</translation>
    </message>
    <message>
        <source>Preparing the study…</source>
        <translation>Valmistellaan koesarjaa…</translation>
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
        <translation>Koesarjan kuvaaja</translation>
    </message>
    <message>
        <source>Each click opens the next of them.</source>
        <translation>Jokainen napsautus avaa niistä seuraavan.</translation>
    </message>
    <message>
        <source>◆ boundary</source>
        <translation>◆ raja</translation>
    </message>
    <message>
        <source>No run has a value to plot here. Choose another quantity above.</source>
        <translation>Millään ajolla ei ole tähän piirrettävää arvoa. Valitse ylhäältä toinen suure.</translation>
    </message>
</context>
<context>
    <name>twinlane::StudyTable</name>
    <message>
        <source>probe</source>
        <translation>koeajo</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Tulokset</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyModel</name>
    <message>
        <source>Analysing the survey…</source>
        <translation>Analysoidaan mittausta…</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyPanel</name>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Merkit</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Etäisyydet</translation>
    </message>
    <message>
        <source>Survey tables</source>
        <translation>Mittaustaulukot</translation>
    </message>
    <message>
        <source>+ Row</source>
        <translation>+ Rivi</translation>
    </message>
    <message>
        <source>Lengths in metres</source>
        <translation>Pituudet metreinä</translation>
    </message>
    <message>
        <source>Exaggeration</source>
        <translation>Liioittelu</translation>
    </message>
    <message>
        <source>Arrows and ellipses ×%1</source>
        <translation>Nuolet ja ellipsit ×%1</translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation>Pisteet %1</translation>
    </message>
    <message>
        <source>Marks %1</source>
        <translation>Merkit %1</translation>
    </message>
    <message>
        <source>Distances %1</source>
        <translation>Etäisyydet %1</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveySelectTool</name>
    <message>
        <source>Release to leave the mark here · Ctrl stops snapping · Esc to cancel</source>
        <translation>Jätä merkki tähän vapauttamalla · Ctrl estää tartunnan · Esc peruuttaa</translation>
    </message>
    <message>
        <source>Click a point, mark or distance · Drag a mark to move it · Ctrl+V pastes rows from a spreadsheet</source>
        <translation>Napsauta pistettä, merkkiä tai etäisyyttä · Siirrä merkkiä vetämällä · Ctrl+V liittää rivejä laskentataulukosta</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Siirrä %1</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTable</name>
    <message>
        <source>Change %1</source>
        <translation>Muuta: %1</translation>
    </message>
    <message>
        <source>The last change is still being analysed. Enter the value again.</source>
        <translation>Edellistä muutosta analysoidaan vielä. Syötä arvo uudelleen.</translation>
    </message>
</context>
<context>
    <name>twinlane::SurveyTool</name>
    <message>
        <source>Mark %1</source>
        <translation>Merkitse %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation>Lisää etäisyys</translation>
    </message>
</context>
<context>
    <name>twinlane::SystemPicker</name>
    <message>
        <source>Search</source>
        <translation>Haku</translation>
    </message>
    <message>
        <source>A name, a country, an EPSG code or a PROJ string</source>
        <translation>Nimi, maa, EPSG-koodi tai PROJ-merkkijono</translation>
    </message>
    <message>
        <source>Coordinate systems</source>
        <translation>Koordinaatistot</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Koodi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Area of use</source>
        <translation>Käyttöalue</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Ehdotettu</translation>
    </message>
    <message>
        <source>The map&apos;s own system, with its offset</source>
        <translation>Kartan oma koordinaatisto siirtymineen</translation>
    </message>
    <message>
        <source>Not a known coordinate system</source>
        <translation>Tuntematon koordinaatisto</translation>
    </message>
</context>
<context>
    <name>twinlane::TapeTool</name>
    <message>
        <source>Click the landmark that was taped from %1 · Esc to start from another</source>
        <translation>Napsauta maamerkkiä, johon mitattiin pisteestä %1 · Esc: aloita toisesta</translation>
    </message>
    <message>
        <source>Click the point that the tape was held at · Esc to leave</source>
        <translation>Napsauta pistettä, jossa mittanauhaa pidettiin · Esc poistuu</translation>
    </message>
    <message>
        <source>New landmark</source>
        <translation>Uusi maamerkki</translation>
    </message>
    <message>
        <source>%1, %2 m in the map</source>
        <translation>%1, kartalla %2 m</translation>
    </message>
    <message>
        <source>Add a Distance</source>
        <translation>Lisää etäisyys</translation>
    </message>
    <message>
        <source>Add a distance</source>
        <translation>Lisää etäisyys</translation>
    </message>
    <message>
        <source>Taped from %1 to %2, in metres</source>
        <translation>Mitattu väli %1 – %2, metreinä</translation>
    </message>
</context>
<context>
    <name>twinlane::TimeSpaceDiagram</name>
    <message>
        <source>Time-space diagram</source>
        <translation>Aika-matkakaavio</translation>
    </message>
    <message>
        <source>Each line is an agent, flat when it stands. Metres count from where traffic enters the lane.</source>
        <translation>Kukin viiva on agentti, ja seisovan viiva on vaakasuora. Metrit lasketaan siitä, mistä liikenne tulee kaistalle.</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Seisoo</translation>
    </message>
    <message>
        <source>At the limit</source>
        <translation>Rajoituksessa</translation>
    </message>
</context>
<context>
    <name>twinlane::TimeTools</name>
    <message>
        <source>Set a &amp;Speed from the Playhead On…</source>
        <translation>Aseta &amp;nopeus toistokohdasta alkaen…</translation>
    </message>
    <message>
        <source>&amp;Remove from the Playhead On</source>
        <translation>&amp;Poista toistokohdasta alkaen</translation>
    </message>
    <message>
        <source>Take the &amp;Wheel</source>
        <translation>Tartu &amp;rattiin</translation>
    </message>
    <message>
        <source>Only a vehicle has a wheel to take.</source>
        <translation>Vain ajoneuvossa on ratti.</translation>
    </message>
    <message>
        <source>&amp;Hold a Phase from the Playhead On…</source>
        <translation>Pidä &amp;vaihe toistokohdasta alkaen…</translation>
    </message>
    <message>
        <source>%1 from the Playhead On</source>
        <translation>%1 toistokohdasta alkaen</translation>
    </message>
    <message>
        <source>&amp;Keep This Run…</source>
        <translation>&amp;Säilytä tämä ajo…</translation>
    </message>
    <message>
        <source>There is no run to keep yet.</source>
        <translation>Säilytettävää ajoa ei vielä ole.</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Säilytä tämä ajo</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ajo %1</translation>
    </message>
    <message>
        <source>Choose a run to compare with first.</source>
        <translation>Valitse ensin vertailuajo.</translation>
    </message>
    <message>
        <source>Rename the Other Run…</source>
        <translation>Nimeä toinen ajo uudelleen…</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Nimeä ajo uudelleen</translation>
    </message>
    <message>
        <source>Forget the Other Run</source>
        <translation>Unohda toinen ajo</translation>
    </message>
    <message>
        <source>Compare with a Recording…</source>
        <translation>Vertaa tallenteeseen…</translation>
    </message>
    <message>
        <source>&amp;Ghosts</source>
        <translation>&amp;Haamut</translation>
    </message>
    <message>
        <source>Show where the agents are in the other run</source>
        <translation>Näytä, missä agentit ovat toisessa ajossa</translation>
    </message>
    <message>
        <source>Go to the Worst &amp;Near Miss</source>
        <translation>Pah&amp;in läheltä piti -tilanne</translation>
    </message>
    <message>
        <source>Add a &amp;Bookmark…</source>
        <translation>Lisää kirjan&amp;merkki…</translation>
    </message>
    <message>
        <source>Loop from Here</source>
        <translation>Silmukka tästä</translation>
    </message>
    <message>
        <source>Loop up to Here</source>
        <translation>Silmukka tähän</translation>
    </message>
    <message>
        <source>Clear the Loop</source>
        <translation>Poista silmukka</translation>
    </message>
    <message>
        <source>E&amp;xtract as a Scenario…</source>
        <translation>Poi&amp;mi skenaarioksi…</translation>
    </message>
    <message>
        <source>Save a Recor&amp;ding…</source>
        <translation>T&amp;ee tallenne…</translation>
    </message>
    <message>
        <source>Export a &amp;Picture…</source>
        <translation>Vie &amp;kuva…</translation>
    </message>
    <message>
        <source>Export a &amp;Video…</source>
        <translation>Vie vi&amp;deo…</translation>
    </message>
    <message>
        <source>The run has been searched only up to %1 so far.</source>
        <translation>Ajo on käyty läpi vasta hetkeen %1 asti.</translation>
    </message>
    <message>
        <source>This run has no near miss.</source>
        <translation>Tässä ajossa ei ole läheltä piti -tilannetta.</translation>
    </message>
    <message>
        <source>An edit makes it an unsaved project, which is simulated afresh.</source>
        <translation>Muokkaus tekee siitä tallentamattoman projektin, joka simuloidaan uudelleen.</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>Tallenne: %1</translation>
    </message>
    <message>
        <source>This run has no near miss. This is its first collision.</source>
        <translation>Tässä ajossa ei ole läheltä piti -tilannetta. Tämä on sen ensimmäinen törmäys.</translation>
    </message>
    <message>
        <source>Compare with No Interventions</source>
        <translation>Vertaa ajoon ilman väliintuloja</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Perusajo</translation>
    </message>
</context>
<context>
    <name>twinlane::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Aikajana</translation>
    </message>
    <message>
        <source>Takes %1</source>
        <translation>Kestää %1</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>Alkaa hetkellä %1</translation>
    </message>
    <message>
        <source>Select an agent, a lane or a signal, and it gets a track here.</source>
        <translation>Valitse agentti, kaista tai opastin, niin se saa tähän raidan.</translation>
    </message>
    <message>
        <source>Drop a vehicle or a pedestrian on a lane, and it gets a track here.</source>
        <translation>Pudota ajoneuvo tai jalankulkija kaistalle, niin se saa tähän raidan.</translation>
    </message>
    <message>
        <source>The cause of %1, at %2
%3
Click to go there.</source>
        <translation>Tapahtuman %1 syy, hetkellä %2
%3
Siirry sinne napsauttamalla.</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>twinlane::TimelineEditor</name>
    <message>
        <source>Add an A&amp;ction…</source>
        <translation>Lisää toi&amp;minto…</translation>
    </message>
    <message>
        <source>Right-click to add an action</source>
        <translation>Lisää toiminto napsauttamalla oikealla</translation>
    </message>
    <message>
        <source>Right-click to add weather, signals, traffic and more</source>
        <translation>Lisää sää, opastimia, liikennettä ja muuta napsauttamalla oikealla</translation>
    </message>
    <message>
        <source>Change a start</source>
        <translation>Muuta alkua</translation>
    </message>
    <message>
        <source>Change a duration</source>
        <translation>Muuta kestoa</translation>
    </message>
</context>
<context>
    <name>twinlane::ToolBox</name>
    <message>
        <source>Delete from the traffic</source>
        <translation>Poista liikenteestä</translation>
    </message>
    <message>
        <source>Delete from the survey</source>
        <translation>Poista mittauksesta</translation>
    </message>
    <message>
        <source>Distances that were deleted: %1. Ctrl+Z brings all back.</source>
        <translation>Poistettuja etäisyyksiä: %1. Ctrl+Z palauttaa kaiken.</translation>
    </message>
</context>
<context>
    <name>twinlane::TracingImage</name>
    <message>
        <source>%1 is missing, too large, or not an image.</source>
        <translation>%1 puuttuu, on liian suuri tai ei ole kuva.</translation>
    </message>
    <message>
        <source>Move the image</source>
        <translation>Siirrä kuvaa</translation>
    </message>
    <message>
        <source>Add an image</source>
        <translation>Lisää kuva</translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryPanel</name>
    <message>
        <source>With times</source>
        <translation>Aikoineen</translation>
    </message>
    <message>
        <source>Each point has a time, which you can drag afterwards</source>
        <translation>Kullakin pisteellä on aika, jota voi jälkeenpäin vetää</translation>
    </message>
    <message>
        <source>Shape only</source>
        <translation>Vain muoto</translation>
    </message>
    <message>
        <source>The entity keeps its speed, or takes it from other actions</source>
        <translation>Toimija pitää nopeutensa tai saa sen muista toiminnoista</translation>
    </message>
</context>
<context>
    <name>twinlane::TrajectoryTool</name>
    <message>
        <source>Click the entity that is to follow a trajectory · Esc to leave</source>
        <translation>Napsauta toimijaa, joka seuraa liikerataa · Esc poistuu</translation>
    </message>
    <message>
        <source>%1, from %2: click point by point, or drag to draw · Esc to leave</source>
        <translation>%1, hetkestä %2: napsauta piste kerrallaan tai piirrä vetämällä · Esc poistuu</translation>
    </message>
    <message>
        <source>Click or drag on · Enter or double-click to finish · Backspace takes a point back · Esc to cancel</source>
        <translation>Jatka napsauttamalla tai vetämällä · Enter tai kaksoisnapsautus päättää · Askelpalautin peruu pisteen · Esc peruuttaa</translation>
    </message>
    <message>
        <source>%1 m · %2</source>
        <translation>%1 m · %2</translation>
    </message>
    <message>
        <source>Draw a trajectory for %1</source>
        <translation>Piirrä liikerata toimijalle %1</translation>
    </message>
</context>
<context>
    <name>twinlane::TrialViewer</name>
    <message>
        <source>This run could not be made: %1</source>
        <translation>Tätä ajoa ei voitu tehdä: %1</translation>
    </message>
    <message>
        <source>Take over a run&apos;s values</source>
        <translation>Ota ajon arvot käyttöön</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Luetaan: %1…</translation>
    </message>
</context>
<context>
    <name>twinlane::TriggerEditor</name>
    <message>
        <source>Show All Its Fields</source>
        <translation>Näytä kaikki kentät</translation>
    </message>
    <message>
        <source>Remove the Condition</source>
        <translation>Poista ehto</translation>
    </message>
    <message>
        <source>STARTS</source>
        <translation>ALKAA</translation>
    </message>
    <message>
        <source>THE RUN ENDS</source>
        <translation>AJO PÄÄTTYY</translation>
    </message>
    <message>
        <source>STOPS</source>
        <translation>PYSÄHTYY</translation>
    </message>
    <message>
        <source>at the time limit</source>
        <translation>aikarajaan</translation>
    </message>
    <message>
        <source>when all in it is done</source>
        <translation>kun kaikki siinä on tehty</translation>
    </message>
    <message>
        <source>never</source>
        <translation>ei koskaan</translation>
    </message>
    <message>
        <source>with the run</source>
        <translation>ajon mukana</translation>
    </message>
    <message>
        <source>with its act</source>
        <translation>näytöksensä mukana</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Laukaisimet</translation>
    </message>
    <message>
        <source>by many conditions</source>
        <translation>monen ehdon mukaan</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Laukaisin</translation>
    </message>
    <message>
        <source>+ or</source>
        <translation>+ tai</translation>
    </message>
    <message>
        <source>+ when</source>
        <translation>+ kun</translation>
    </message>
    <message>
        <source>Add an alternative</source>
        <translation>Lisää vaihtoehto</translation>
    </message>
    <message>
        <source>when</source>
        <translation>kun</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>tai kun</translation>
    </message>
    <message>
        <source>and</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Kind of condition</source>
        <translation>Ehdon laji</translation>
    </message>
    <message>
        <source>+ and</source>
        <translation>+ ja</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Lisää ehto</translation>
    </message>
    <message>
        <source>Never fires in this run</source>
        <translation>Ei laukea tässä ajossa</translation>
    </message>
    <message>
        <source>Fires at %1</source>
        <translation>Laukeaa hetkellä %1</translation>
    </message>
    <message>
        <source>Fires %1 times, first at %2</source>
        <translation>Laukeaa %1 kertaa, ensin hetkellä %2</translation>
    </message>
</context>
<context>
    <name>twinlane::TurnTool</name>
    <message>
        <source>Click a lane that leaves the junction to allow or forbid the turn into it · Esc to choose another</source>
        <translation>Salli tai kiellä käännös napsauttamalla liittymästä lähtevää kaistaa · Esc: valitse toinen</translation>
    </message>
    <message>
        <source>Click a lane that enters a junction to see its turns · Esc to leave</source>
        <translation>Napsauta liittymään tulevaa kaistaa nähdäksesi sen käännökset · Esc poistuu</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Kiellä</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Salli</translation>
    </message>
    <message>
        <source>Change a turn</source>
        <translation>Muuta käännöstä</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinControls</name>
    <message>
        <source>Stand</source>
        <translation>Seiso</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Aja</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kierroksia</translation>
    </message>
    <message>
        <source>State of the twin</source>
        <translation>Kaksosen tila</translation>
    </message>
    <message>
        <source>CHECKLIST</source>
        <translation>TARKISTUSLISTA</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Lähde</translation>
    </message>
    <message>
        <source>A script</source>
        <translation>Skripti</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Asiakkaat</translation>
    </message>
    <message>
        <source>A script stands, drives and stands again. Clients are controllers and ROS bridges.</source>
        <translation>Skripti seisoo, ajaa ja seisoo taas. Asiakkaat ovat ohjaimia ja ROS-siltoja.</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <translation>KOMENNOT</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>Simulointi</translation>
    </message>
    <message>
        <source>The twin&apos;s lidar</source>
        <translation>Kaksosen lidar</translation>
    </message>
    <message>
        <source>Bridge to the robot</source>
        <translation>Silta robottiin</translation>
    </message>
    <message>
        <source>The robot&apos;s odometry</source>
        <translation>Robotin odometria</translation>
    </message>
    <message>
        <source>Command source</source>
        <translation>Komentolähde</translation>
    </message>
    <message>
        <source>It has answered</source>
        <translation>Se on vastannut</translation>
    </message>
    <message>
        <source>It has not answered</source>
        <translation>Se ei ole vastannut</translation>
    </message>
    <message>
        <source>Nothing is sent to the robot until all have answered and you arm the link.</source>
        <translation>Robotille ei lähetetä mitään, ennen kuin kaikki ovat vastanneet ja virität yhteyden.</translation>
    </message>
    <message>
        <source>Armed. The emergency stop holds both twins.</source>
        <translation>Viritetty. Hätäpysäytys pitää molemmat kaksoset paikallaan.</translation>
    </message>
    <message>
        <source>Armed for %1. Commands go to both twins.</source>
        <translation>Viritettynä %1. Komennot menevät molemmille kaksosille.</translation>
    </message>
    <message>
        <source>Stopped, since the command source fell silent.</source>
        <translation>Pysäytetty, koska komentolähde vaikeni.</translation>
    </message>
    <message>
        <source>Stopped, since the link fell silent.</source>
        <translation>Pysäytetty, koska yhteys vaikeni.</translation>
    </message>
    <message>
        <source>The script is done.</source>
        <translation>Skripti on valmis.</translation>
    </message>
    <message>
        <source>All have answered. The link can be armed.</source>
        <translation>Kaikki ovat vastanneet. Yhteyden voi virittää.</translation>
    </message>
    <message>
        <source>Waiting for: %1</source>
        <translation>Odotetaan: %1</translation>
    </message>
    <message>
        <source>Stopped, since the twin ran into something.</source>
        <translation>Pysäytetty, koska kaksonen törmäsi johonkin.</translation>
    </message>
    <message>
        <source>Stopped, since the simulation fell behind real time.</source>
        <translation>Pysäytetty, koska simulointi jäi jälkeen reaaliajasta.</translation>
    </message>
    <message>
        <source>Armed for %1. Both twins follow the script, which stands first.</source>
        <translation>Viritettynä %1. Molemmat kaksoset noudattavat skriptiä, joka alkaa seisomisella.</translation>
    </message>
    <message>
        <source>Stopped by hand. Arm again, or press End to close the run.</source>
        <translation>Pysäytetty käsin. Viritä uudelleen tai päätä ajo Lopeta-painikkeella.</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinFigures</name>
    <message>
        <source>Delays</source>
        <translation>Viiveet</translation>
    </message>
    <message>
        <source>Delay, in ms</source>
        <translation>Viive, ms</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediaani</translation>
    </message>
    <message>
        <source>99%</source>
        <translation>99 %</translation>
    </message>
    <message>
        <source>Over the ten minutes up to the playhead</source>
        <translation>Toistokohtaa edeltäviltä kymmeneltä minuutilta</translation>
    </message>
    <message>
        <source>Source to Twinlane</source>
        <translation>Lähteestä Twinlaneen</translation>
    </message>
    <message>
        <source>Within Twinlane</source>
        <translation>Twinlanen sisällä</translation>
    </message>
    <message>
        <source>Link to the robot</source>
        <translation>Yhteys robottiin</translation>
    </message>
    <message>
        <source>The robot&apos;s reaction</source>
        <translation>Robotin reaktio</translation>
    </message>
    <message>
        <source>Odometry back</source>
        <translation>Odometria takaisin</translation>
    </message>
    <message>
        <source>Gap to the real robot</source>
        <translation>Ero oikeaan robottiin</translation>
    </message>
    <message>
        <source>Measurements: %1</source>
        <translation>Mittauksia: %1</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Ero</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Nopeus</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>%1 real</source>
        <comment>the real robot&apos;s speed</comment>
        <translation>%1 oikea</translation>
    </message>
</context>
<context>
    <name>twinlane::TwinWorkspace</name>
    <message>
        <source>Points that will lie off the roads, where their heights are not checked: %1 (%2)</source>
        <translation>Pisteitä jää teiden ulkopuolelle, missä niiden korkeutta ei tarkisteta: %1 (%2)</translation>
    </message>
    <message>
        <source>The largest error of a distance will grow from %1 to %2, so the tape does not bear the fit out</source>
        <translation>Etäisyyksien suurin virhe kasvaa arvosta %1 arvoon %2, joten nauhamitat eivät tue sovitusta</translation>
    </message>
    <message>
        <source>&amp;Import Survey Data…</source>
        <translation>&amp;Tuo mittausaineisto…</translation>
    </message>
    <message>
        <source>&amp;Paste Survey Data…</source>
        <translation>&amp;Liitä mittausaineisto…</translation>
    </message>
    <message>
        <source>Copy Survey Rows</source>
        <translation>Kopioi mittausrivit</translation>
    </message>
    <message>
        <source>Add an &amp;Orthophoto…</source>
        <translation>Lisää &amp;ortokuva…</translation>
    </message>
    <message>
        <source>Add a Point &amp;Cloud…</source>
        <translation>Lisää &amp;pistepilvi…</translation>
    </message>
    <message>
        <source>Choose the Coordinate System…</source>
        <translation>Valitse koordinaatisto…</translation>
    </message>
    <message>
        <source>&amp;Tolerances</source>
        <translation>Tole&amp;ranssit</translation>
    </message>
    <message>
        <source>Add a survey</source>
        <translation>Lisää mittaus</translation>
    </message>
    <message>
        <source>&amp;Apply the Fit</source>
        <translation>&amp;Käytä sovitusta</translation>
    </message>
    <message>
        <source>&amp;Georeference from the Points</source>
        <translation>&amp;Georeferoi pisteistä</translation>
    </message>
    <message>
        <source>&amp;Export the Report…</source>
        <translation>&amp;Vie raportti…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Tuo</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Raportti</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Merkki</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Mittanauha</translation>
    </message>
    <message>
        <source>Apply the fit to %1, although other data gets worse?</source>
        <translation>Käytetäänkö sovitusta karttaan %1, vaikka muu aineisto sopii huonommin?</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Käytä</translation>
    </message>
    <message>
        <source>Apply the fit</source>
        <translation>Käytä sovitusta</translation>
    </message>
    <message>
        <source>Corrected the georeference in %1, which saving will write. Its roads keep their coordinates.</source>
        <translation>Tiedoston %1 georeferointi korjattiin, ja se kirjoitetaan tallennettaessa. Teiden koordinaatit säilyvät.</translation>
    </message>
    <message>
        <source>Replace the map&apos;s georeference?</source>
        <translation>Korvataanko kartan georeferointi?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Korvaa</translation>
    </message>
    <message>
        <source>Georeference the map</source>
        <translation>Georeferoi kartta</translation>
    </message>
    <message>
        <source>The points now lie over the middle of the map</source>
        <translation>Pisteet ovat nyt kartan keskellä</translation>
    </message>
    <message>
        <source>That is only a start. Select a point, click with the Mark tool where the map shows it, do so for three or more, and apply the fit.</source>
        <translation>Tämä on vasta alku. Valitse piste ja napsauta Merkki-työkalulla sen paikkaa kartalla, tee näin vähintään kolmelle ja käytä sovitusta.</translation>
    </message>
    <message>
        <source>The map is georeferenced so that the marks fall on their points</source>
        <translation>Kartta on georeferoitu niin, että merkit osuvat pisteisiinsä</translation>
    </message>
    <message>
        <source>The map is in the points&apos; own system, and now says so</source>
        <translation>Kartta on pisteiden omassa koordinaatistossa, ja se on nyt kirjattu siihen</translation>
    </message>
    <message>
        <source>First select a file&apos;s points, the orthophoto or the cloud in the outline.</source>
        <translation>Valitse ensin rakenteesta tiedoston pisteet, ortokuva tai pistepilvi.</translation>
    </message>
    <message>
        <source>Coordinate System</source>
        <translation>Koordinaatisto</translation>
    </message>
    <message>
        <source>Change the coordinate system</source>
        <translation>Vaihda koordinaatisto</translation>
    </message>
</context>
<context>
    <name>twinlane::TypedSlot</name>
    <message>
        <source>%1, which follows %2</source>
        <translation>%1, joka seuraa arvoa %2</translation>
    </message>
    <message>
        <source>Type a number, with or without a unit (%1), or a $parameter.</source>
        <translation>Kirjoita luku yksikön (%1) kanssa tai ilman, tai $parametri.</translation>
    </message>
    <message>
        <source>Change a trigger</source>
        <translation>Muuta laukaisinta</translation>
    </message>
</context>
<context>
    <name>twinlane::VehiclePreview</name>
    <message>
        <source>Vehicle preview</source>
        <translation>Ajoneuvon esikatselu</translation>
    </message>
    <message>
        <source>Drag a sensor to move it, its round handle to aim it, and a square one to open it. The wheel zooms.</source>
        <translation>Siirrä anturia vetämällä, suuntaa se pyöreästä kahvasta ja avaa sitä neliökahvasta. Rulla zoomaa.</translation>
    </message>
    <message>
        <source>blind
%1°</source>
        <translation>katve
%1°</translation>
    </message>
    <message>
        <source>No sensors. Add one to the vehicle&apos;s profile.</source>
        <translation>Ei antureita. Lisää anturi ajoneuvon profiiliin.</translation>
    </message>
    <message>
        <source>At %1 m, %2° of 360° are covered</source>
        <translation>Etäisyydellä %1 m peitto on %2° / 360°</translation>
    </message>
    <message>
        <source>%1
%2° wide, %3 m</source>
        <translation>%1
leveys %2°, %3 m</translation>
    </message>
    <message>
        <source>Move a sensor</source>
        <translation>Siirrä anturia</translation>
    </message>
    <message>
        <source>Aim a sensor</source>
        <translation>Suuntaa anturi</translation>
    </message>
    <message>
        <source>Set the opening angle</source>
        <translation>Aseta avauskulma</translation>
    </message>
</context>
<context>
    <name>twinlane::VerdictView</name>
    <message>
        <source>Verdict</source>
        <translation>Arvio</translation>
    </message>
    <message>
        <source>Import or paste surveyed points, landmarks and taped distances. To check positions, select a point and click with the Mark tool where the map shows it.</source>
        <translation>Tuo tai liitä mitattuja pisteitä, maamerkkejä ja nauhalla mitattuja etäisyyksiä. Tarkista sijainnit valitsemalla piste ja napsauttamalla Merkki-työkalulla sen paikkaa kartalla.</translation>
    </message>
    <message>
        <source>Rigid fit of %1 of %2 points</source>
        <translation>Jäykkä sovitus, %1/%2 pistettä</translation>
    </message>
    <message>
        <source>Similarity fit of %1 of %2 points</source>
        <translation>Yhdenmuotoisuussovitus, %1/%2 pistettä</translation>
    </message>
    <message>
        <source>RMS %1 before, %2 after, %3 leave-one-out</source>
        <translation>RMS ennen %1, jälkeen %2, pois jättäen %3</translation>
    </message>
    <message>
        <source>Maximum %1 before, %2 after, %3 leave-one-out</source>
        <translation>Suurin ennen %1, jälkeen %2, pois jättäen %3</translation>
    </message>
</context>
<context>
    <name>twinlane::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>Näkymä</translation>
    </message>
    <message>
        <source>%1 starts here</source>
        <translation>%1 aloittaa tästä</translation>
    </message>
</context>
<context>
    <name>twinlane::ViewportPanel</name>
    <message>
        <source>Select</source>
        <translation>Valitse</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Tukos</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Virta</translation>
    </message>
    <message>
        <source>Heat</source>
        <translation>Lämpö</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Poista</translation>
    </message>
    <message>
        <source>Cancel or Deselect</source>
        <translation>Peruuta tai poista valinta</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Kartta</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seuraa</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translation>&amp;Rajaa valinta</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translation>Rajaa &amp;kaikki</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Radat</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nimet</translation>
    </message>
    <message>
        <source>Add an Action</source>
        <translation>Lisää toiminto</translation>
    </message>
    <message>
        <source>Add Here</source>
        <translation>Lisää tähän</translation>
    </message>
    <message>
        <source>Add from the Playhead On</source>
        <translation>Lisää toistokohdasta alkaen</translation>
    </message>
    <message>
        <source>Look from a Driver&apos;s Seat Here</source>
        <translation>Katso tästä kuljettajan paikalta</translation>
    </message>
    <message>
        <source>Made-up data</source>
        <translation>Keksittyä aineistoa</translation>
    </message>
</context>
<context>
    <name>twinlane::WhyPanel</name>
    <message>
        <source>Why</source>
        <translation>Miksi</translation>
    </message>
    <message>
        <source>WHY, AT %1</source>
        <translation>MIKSI, HETKELLÄ %1</translation>
    </message>
    <message>
        <source>%1 km/h, %2 m/s² · %3</source>
        <translation>%1 km/h, %2 m/s² · %3</translation>
    </message>
    <message>
        <source>Road %1, lane %2, s %3 m</source>
        <translation>Tie %1, kaista %2, s %3 m</translation>
    </message>
    <message>
        <source>Off the road</source>
        <translation>Tien ulkopuolella</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Käynnissä: %1</translation>
    </message>
    <message>
        <source>Not in the scene</source>
        <translation>Ei mukana</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kuvaaja</translation>
    </message>
    <message>
        <source>Set speed</source>
        <translation>Aseta nopeus</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Ota pois</translation>
    </message>
    <message>
        <source>Take the wheel</source>
        <translation>Tartu rattiin</translation>
    </message>
    <message>
        <source>Extract as a scenario</source>
        <translation>Poimi skenaarioksi</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>Siirry</translation>
    </message>
    <message>
        <source>AT %1</source>
        <translation>HETKELLÄ %1</translation>
    </message>
    <message>
        <source>NEAR MISS AT %1</source>
        <translation>LÄHELTÄ PITI HETKELLÄ %1</translation>
    </message>
    <message>
        <source>COLLISION AT %1</source>
        <translation>TÖRMÄYS HETKELLÄ %1</translation>
    </message>
    <message>
        <source>On %1:</source>
        <translation>Ajoneuvossa %1:</translation>
    </message>
    <message>
        <source>At the playhead, %1:</source>
        <translation>Toistokohdassa, %1:</translation>
    </message>
    <message>
        <source>Show the explanation</source>
        <translation>Näytä selitys</translation>
    </message>
    <message>
        <source>Fold the explanation away</source>
        <translation>Piilota selitys</translation>
    </message>
</context>
<context>
    <name>usage.crs</name>
    <message>
        <source>the file does not state its coordinate system; give it with --crs</source>
        <translation>tiedosto ei ilmoita koordinaatistoaan; anna se valitsimella --crs</translation>
    </message>
</context>
<context>
    <name>usage.crs-guess</name>
    <message>
        <source>with --crs %1 it would lie on the map</source>
        <translation>valitsimella --crs %1 se osuisi kartalle</translation>
    </message>
</context>
<context>
    <name>usage.no-survey</name>
    <message>
        <source>it holds no survey; name one with --survey</source>
        <translation>siinä ei ole mittausta; nimeä se valitsimella --survey</translation>
    </message>
</context>
<context>
    <name>usage.parameter</name>
    <message>
        <source>--param wants NAME=VALUE, not &apos;%1&apos;</source>
        <translation>--param vaatii muodon NAME=VALUE, ei arvoa &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>usage.same-file</name>
    <message>
        <source>&apos;%1&apos; cannot hold both the recording and another output</source>
        <translation>&apos;%1&apos; ei voi sisältää sekä tallennetta että muuta tulostetta</translation>
    </message>
</context>
<context>
    <name>usage.select</name>
    <message>
        <source>no entity, story element or road is named &apos;%1&apos;, nor any ambient agent at that time</source>
        <translation>minkään toimijan, tarinan osan, tien tai sen hetken taustaliikenteen agentin nimi ei ole &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>value.boolean</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be true or false</source>
        <translation>%1 on &apos;%2&apos;, mutta sen on oltava true tai false</translation>
    </message>
</context>
<context>
    <name>value.choice</name>
    <message>
        <source>%1 is &apos;%2&apos;, but must be one of: %3</source>
        <translation>%1 on &apos;%2&apos;, mutta sen on oltava jokin näistä: %3</translation>
    </message>
</context>
<context>
    <name>value.date-time</name>
    <message>
        <source>dateTime is &apos;%1&apos;, but must look like 2025-06-21T12:00:00</source>
        <translation>dateTime on &apos;%1&apos;, mutta sen on oltava muotoa 2025-06-21T12:00:00</translation>
    </message>
</context>
<context>
    <name>value.decimal-comma</name>
    <message>
        <source>%1 is &apos;%2&apos;, which XML spells %3</source>
        <translation>%1 on &apos;%2&apos;, joka kirjoitetaan XML:ssä %3</translation>
    </message>
</context>
<context>
    <name>value.integer</name>
    <message>
        <source>%1 is %2, which is not a whole number</source>
        <translation>%1 on %2, joka ei ole kokonaisluku</translation>
    </message>
</context>
<context>
    <name>value.missing</name>
    <message>
        <source>&lt;%1&gt; lacks the attribute %2</source>
        <translation>elementistä &lt;%1&gt; puuttuu attribuutti %2</translation>
    </message>
</context>
<context>
    <name>value.number</name>
    <message>
        <source>%1 is &apos;%2&apos;, which is not a finite number</source>
        <translation>%1 on &apos;%2&apos;, joka ei ole äärellinen luku</translation>
    </message>
</context>
<context>
    <name>value.survey-empty</name>
    <message>
        <source>%1 cannot be empty</source>
        <translation>%1 ei voi olla tyhjä</translation>
    </message>
</context>
<context>
    <name>value.too-large</name>
    <message>
        <source>%1 is %2, but must be at most %3</source>
        <translation>%1 on %2, mutta se saa olla enintään %3</translation>
    </message>
</context>
<context>
    <name>value.too-small</name>
    <message>
        <source>%1 is %2, but must be at least %3</source>
        <translation>%1 on %2, mutta sen on oltava vähintään %3</translation>
    </message>
</context>
<context>
    <name>variable.duplicate</name>
    <message>
        <source>%1 is declared twice; the later value counts</source>
        <translation>%1 on määritelty kahdesti; myöhempi arvo pätee</translation>
    </message>
</context>
<context>
    <name>variable.external</name>
    <message>
        <source>nothing supplies the value &apos;%1&apos;, so the condition is never true; declare a variable of that name</source>
        <translation>mikään ei anna arvoa &apos;%1&apos;, joten ehto ei ole koskaan tosi; määrittele sen niminen muuttuja</translation>
    </message>
</context>
<context>
    <name>variable.not-a-number</name>
    <message>
        <source>%1 is not a number, so it cannot be added to or multiplied</source>
        <translation>%1 ei ole luku, joten siihen ei voi lisätä eikä sitä voi kertoa</translation>
    </message>
</context>
<context>
    <name>variable.unknown</name>
    <message>
        <source>&apos;%1&apos; is not declared, so &lt;%2&gt; is ignored</source>
        <translation>muuttujaa &apos;%1&apos; ei ole määritelty, joten &lt;%2&gt; ohitetaan</translation>
    </message>
</context>
<context>
    <name>verdict.above</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation>%1 on %2 kartan pinnan yläpuolella, kun taas %3 muuta korkeutta täsmää: pinta on väärin juuri siinä, tai tämä yksi korkeus on väärä</translation>
    </message>
</context>
<context>
    <name>verdict.above-alone</name>
    <message>
        <source>%1 lies %2 above the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation>%1 on %2 kartan pinnan yläpuolella; liian harva muu korkeus täsmää, jotta voisi sanoa, onko vika kartassa vai pisteessä</translation>
    </message>
</context>
<context>
    <name>verdict.aligned</name>
    <message>
        <source>the map matches the site wherever the two were compared</source>
        <translation>kartta vastaa maastoa kaikkialla, missä niitä verrattiin</translation>
    </message>
</context>
<context>
    <name>verdict.below</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface while %3 other heights agree: the surface is wrong just there, or that one height is</source>
        <translation>%1 on %2 kartan pinnan alapuolella, kun taas %3 muuta korkeutta täsmää: pinta on väärin juuri siinä, tai tämä yksi korkeus on väärä</translation>
    </message>
</context>
<context>
    <name>verdict.below-alone</name>
    <message>
        <source>%1 lies %2 below the map&apos;s surface; too few other heights agree to tell whether the map or the point is wrong</source>
        <translation>%1 on %2 kartan pinnan alapuolella; liian harva muu korkeus täsmää, jotta voisi sanoa, onko vika kartassa vai pisteessä</translation>
    </message>
</context>
<context>
    <name>verdict.blunder</name>
    <message>
        <source>%1 is a blunder, %2 from where the other points put it: its mark or its coordinates are wrong, and the fit leaves it out</source>
        <translation>%1 on karkea virhe ja poikkeaa %2 muiden pisteiden osoittamasta paikasta: sen merkki tai koordinaatit ovat väärin, ja sovitus jättää sen pois</translation>
    </message>
</context>
<context>
    <name>verdict.borderline</name>
    <message>
        <source>marked points are up to %1 off; the data cannot tell a slightly displaced map from a bad point or the marks&apos; own scatter</source>
        <translation>merkityt pisteet poikkeavat enimmillään %1; aineisto ei erota hieman siirtynyttä karttaa huonosta pisteestä tai merkkien omasta hajonnasta</translation>
    </message>
</context>
<context>
    <name>verdict.displaced</name>
    <message>
        <source>the map as a whole is out of place</source>
        <translation>koko kartta on väärässä paikassa</translation>
    </message>
</context>
<context>
    <name>verdict.few-marks</name>
    <message>
        <source>the map shows %1 %2 from where it was surveyed; with fewer than three marked points the data cannot tell a shifted map from a bad point</source>
        <translation>piste %1 poikkeaa kartalla %2 mitatusta paikastaan; alle kolmella merkityllä pisteellä aineisto ei erota siirtynyttä karttaa huonosta pisteestä</translation>
    </message>
</context>
<context>
    <name>verdict.few-marks-pass</name>
    <message>
        <source>the map shows every marked point within %1, but they are too few to vouch for the rest of it</source>
        <translation>jokainen merkitty piste poikkeaa kartalla enintään %1, mutta niitä on liian vähän takaamaan muuta karttaa</translation>
    </message>
</context>
<context>
    <name>verdict.few-tapes</name>
    <message>
        <source>the distances from %1 are too few, or too weakly laid out, to tell whether the map, the point or the tape is wrong</source>
        <translation>etäisyyksiä pisteestä %1 on liian vähän tai niiden geometria on liian heikko, jotta voisi sanoa, onko vika kartassa, pisteessä vai mittanauhassa</translation>
    </message>
</context>
<context>
    <name>verdict.heights-pass</name>
    <message>
        <source>every height is within %1 of the map&apos;s surface; points on it: %2</source>
        <translation>jokainen korkeus poikkeaa kartan pinnasta enintään %1; pisteitä pinnalla: %2</translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent</name>
    <message>
        <source>no place fits all the distances from %1, by up to %2, so neither a shifted map nor a bad point explains them: landmarks or readings are wrong, and the data cannot tell which</source>
        <translation>mikään paikka ei sovi kaikkiin pisteestä %1 mitattuihin etäisyyksiin (ero enimmillään %2), joten siirtynyt kartta tai huono piste ei selitä niitä: maamerkit tai lukemat ovat väärin, eikä aineisto kerro, kummat</translation>
    </message>
</context>
<context>
    <name>verdict.inconsistent-too</name>
    <message>
        <source>nor does any place fit those from %1, by up to %2</source>
        <translation>mikään paikka ei sovi myöskään pisteestä %1 mitattuihin (ero enimmillään %2)</translation>
    </message>
</context>
<context>
    <name>verdict.landmark</name>
    <message>
        <source>the landmark %1 is misplaced in the map: it is wrong from %2 points whose other distances are right</source>
        <translation>maamerkki %1 on kartalla väärässä paikassa: se on väärin %2 pisteestä, joiden muut etäisyydet ovat oikein</translation>
    </message>
</context>
<context>
    <name>verdict.landmark-or-reading</name>
    <message>
        <source>%1 is confirmed by its other distances, so the %3 are the fault of the landmark %2 or of that one reading; the data cannot tell which until %2 is taped from more points</source>
        <translation>muut etäisyydet vahvistavat pisteen %1, joten ero %3 johtuu maamerkistä %2 tai tästä yhdestä lukemasta; aineisto ei kerro, kummasta, ennen kuin %2 mitataan useammasta pisteestä</translation>
    </message>
</context>
<context>
    <name>verdict.map-high</name>
    <message>
        <source>%1 points lie about %2 below the map&apos;s surface: the map is too high as a whole, or its heights count from another level</source>
        <translation>%1 pistettä on noin %2 kartan pinnan alapuolella: koko kartta on liian korkealla, tai sen korkeuksilla on eri nollataso</translation>
    </message>
</context>
<context>
    <name>verdict.map-low</name>
    <message>
        <source>%1 points lie about %2 above the map&apos;s surface: the map is too low as a whole, or its heights count from another level</source>
        <translation>%1 pistettä on noin %2 kartan pinnan yläpuolella: koko kartta on liian matalalla, tai sen korkeuksilla on eri nollataso</translation>
    </message>
</context>
<context>
    <name>verdict.marks-pass</name>
    <message>
        <source>the map shows %1 marked points within %2 of where they were surveyed</source>
        <translation>%1 merkittyä pistettä poikkeaa kartalla enintään %2 mitatusta paikastaan</translation>
    </message>
</context>
<context>
    <name>verdict.more</name>
    <message>
        <source>more like these: %1</source>
        <translation>muita vastaavia: %1</translation>
    </message>
</context>
<context>
    <name>verdict.needs-scale</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm, which a rigid fit cannot mend; choose a similarity fit</source>
        <translation>kartan mittakaava poikkeaa %1 ppm, mitä jäykkä sovitus ei korjaa; valitse yhdenmuotoisuussovitus</translation>
    </message>
</context>
<context>
    <name>verdict.no-data</name>
    <message>
        <source>there is nothing to compare yet</source>
        <translation>verrattavaa ei vielä ole</translation>
    </message>
</context>
<context>
    <name>verdict.no-positions</name>
    <message>
        <source>positions were not checked; that needs marks or distances</source>
        <translation>sijainteja ei tarkistettu; siihen tarvitaan merkkejä tai etäisyyksiä</translation>
    </message>
</context>
<context>
    <name>verdict.off-road</name>
    <message>
        <source>heights that were not checked, since the map has no surface off its roads: %1, such as that of %2</source>
        <translation>korkeuksia jäi tarkistamatta, koska kartalla ei ole pintaa teiden ulkopuolella: %1, esimerkiksi pisteen %2</translation>
    </message>
</context>
<context>
    <name>verdict.part</name>
    <message>
        <source>%1 points, such as %2, are about %3 off the others, all alike; the data cannot tell a displaced part of the map from points that were surveyed from another base</source>
        <translation>%1 pistettä, kuten %2, poikkeaa muista noin %3, kaikki samoin; aineisto ei erota siirtynyttä kartan osaa pisteistä, jotka on mitattu eri lähtöpisteestä</translation>
    </message>
</context>
<context>
    <name>verdict.point</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, unlike other points&apos;: the tape is right, and that point is wrong, or all its landmarks alike</source>
        <translation>etäisyydet pisteestä %1 osoittavat yhtäpitävästi paikan, joka poikkeaa %2, toisin kuin muilla pisteillä: mitat ovat oikein, ja tämä piste on väärin, tai kaikki sen maamerkit samalla tavoin</translation>
    </message>
</context>
<context>
    <name>verdict.point-or-map</name>
    <message>
        <source>the distances from %1 agree on a place %2 away, so the tape is right; the data cannot tell a shifted map from a bad point until more points are taped</source>
        <translation>etäisyydet pisteestä %1 osoittavat yhtäpitävästi paikan, joka poikkeaa %2, joten mitat ovat oikein; aineisto ei erota siirtynyttä karttaa huonosta pisteestä, ennen kuin useammasta pisteestä mitataan</translation>
    </message>
</context>
<context>
    <name>verdict.reading</name>
    <message>
        <source>the tape reading from %1 to %2 is wrong by %3: other distances confirm both its ends</source>
        <translation>nauhalukemassa välillä %1 – %2 on virhettä %3: muut etäisyydet vahvistavat sen molemmat päät</translation>
    </message>
</context>
<context>
    <name>verdict.scaled</name>
    <message>
        <source>the map&apos;s scale is off by %1 ppm</source>
        <translation>kartan mittakaava poikkeaa %1 ppm</translation>
    </message>
</context>
<context>
    <name>verdict.scatter</name>
    <message>
        <source>even after the fit, marked points are up to %1 off; the data cannot tell whether the map is distorted or several points are bad, so mark more</source>
        <translation>merkityt pisteet poikkeavat sovituksen jälkeenkin enimmillään %1; aineisto ei kerro, onko kartta vääristynyt vai useampi piste huono, joten merkitse lisää</translation>
    </message>
</context>
<context>
    <name>verdict.shifted</name>
    <message>
        <source>the map is shifted by %1, and hardly turned (%2°); allowing for that, %3 points agree within %4</source>
        <translation>kartta on siirtynyt %1 ja tuskin kiertynyt (%2°); kun se otetaan huomioon, %3 pistettä täsmää tarkkuudella %4</translation>
    </message>
</context>
<context>
    <name>verdict.shifted-turned</name>
    <message>
        <source>the map is shifted by %1 and turned by %2°; allowing for that, %3 points agree within %4</source>
        <translation>kartta on siirtynyt %1 ja kiertynyt %2°; kun se otetaan huomioon, %3 pistettä täsmää tarkkuudella %4</translation>
    </message>
</context>
<context>
    <name>verdict.single-faults</name>
    <message>
        <source>single points or landmarks are off, while the others agree with the map</source>
        <translation>yksittäiset pisteet tai maamerkit poikkeavat, mutta muut täsmäävät karttaan</translation>
    </message>
</context>
<context>
    <name>verdict.tape-scale</name>
    <message>
        <source>every distance is off by the same %1%; the data cannot tell whether the map&apos;s scale is wrong, or the tape&apos;s length or unit</source>
        <translation>jokainen etäisyys poikkeaa saman verran, %1 %; aineisto ei kerro, onko vika kartan mittakaavassa vai mittanauhan pituudessa tai yksikössä</translation>
    </message>
</context>
<context>
    <name>verdict.tapes-displaced</name>
    <message>
        <source>the distances of %1 points also show a displaced map</source>
        <translation>myös %1 pisteen etäisyydet osoittavat kartan siirtyneen</translation>
    </message>
</context>
<context>
    <name>verdict.tapes-pass</name>
    <message>
        <source>every taped distance matches the map&apos;s within %1; distances: %2</source>
        <translation>jokainen mitattu etäisyys täsmää karttaan tarkkuudella %1; etäisyyksiä: %2</translation>
    </message>
</context>
<context>
    <name>verdict.turned</name>
    <message>
        <source>the map is turned by %2° about the points&apos; middle, which is %1 off; allowing for that, %3 points agree within %4</source>
        <translation>kartta on kiertynyt %2° pisteiden keskikohdan ympäri, joka poikkeaa %1; kun se otetaan huomioon, %3 pistettä täsmää tarkkuudella %4</translation>
    </message>
</context>
<context>
    <name>verdict.unchecked</name>
    <message>
        <source>points that were not checked, having no mark, no distance and no height over a road: %1, such as %2</source>
        <translation>pisteitä jäi tarkistamatta, koska niillä ei ole merkkiä, etäisyyttä eikä korkeutta tien kohdalla: %1, kuten %2</translation>
    </message>
</context>
<context>
    <name>verdict.unconfirmed</name>
    <message>
        <source>no other distance confirms %1 in the direction of %2, so the data cannot tell whether the %3 are the fault of the map, the point, the landmark or the tape</source>
        <translation>mikään muu etäisyys ei vahvista pistettä %1 kohteen %2 suunnassa, joten aineisto ei kerro, johtuuko ero %3 kartasta, pisteestä, maamerkistä vai mittanauhasta</translation>
    </message>
</context>
<context>
    <name>verdict.undecided</name>
    <message>
        <source>the map and the site disagree, and the data cannot tell why</source>
        <translation>kartta ja maasto eivät täsmää, eikä aineisto kerro, miksi</translation>
    </message>
</context>
<context>
    <name>verdict.worst-long</name>
    <message>
        <source>%1 to %2 is %3 longer in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation>väli %1 – %2 on kartalla %3 pidempi kuin mitattuna; toleranssin ylittäviä etäisyyksiä: %4/%5</translation>
    </message>
</context>
<context>
    <name>verdict.worst-short</name>
    <message>
        <source>%1 to %2 is %3 shorter in the map than on the tape; distances beyond the tolerance: %4 of %5</source>
        <translation>väli %1 – %2 on kartalla %3 lyhyempi kuin mitattuna; toleranssin ylittäviä etäisyyksiä: %4/%5</translation>
    </message>
</context>
<context>
    <name>video.failed</name>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg epäonnistui: %1</translation>
    </message>
</context>
<context>
    <name>video.no-ffmpeg</name>
    <message>
        <source>videos need the program ffmpeg, which is not installed</source>
        <translation>videoihin tarvitaan ohjelma ffmpeg, jota ei ole asennettu</translation>
    </message>
</context>
<context>
    <name>window.no-picture</name>
    <message>
        <source>nothing was drawn; the window needs a display with OpenGL</source>
        <translation>mitään ei piirretty; ikkuna tarvitsee näytön, jossa on OpenGL</translation>
    </message>
</context>
<context>
    <name>work.memory</name>
    <message>
        <source>there is not enough memory</source>
        <translation>muisti ei riitä</translation>
    </message>
</context>
<context>
    <name>xml.attribute</name>
    <message>
        <source>an attribute is repeated, or lacks its quoted value</source>
        <translation>attribuutti toistuu, tai siltä puuttuu lainausmerkeissä oleva arvo</translation>
    </message>
</context>
<context>
    <name>xml.malformed</name>
    <message>
        <source>a tag is malformed</source>
        <translation>tagi on virheellinen</translation>
    </message>
</context>
<context>
    <name>xml.mismatched-tag</name>
    <message>
        <source>&lt;/%1&gt; does not close &lt;%2&gt; of line %3</source>
        <translation>&lt;/%1&gt; ei sulje rivin %3 elementtiä &lt;%2&gt;</translation>
    </message>
</context>
<context>
    <name>xml.no-root</name>
    <message>
        <source>the file is empty apart from comments: it holds no XML element</source>
        <translation>tiedosto on kommentteja lukuun ottamatta tyhjä: siinä ei ole XML-elementtiä</translation>
    </message>
</context>
<context>
    <name>xml.not-xml</name>
    <message>
        <source>this is not XML: it begins with &apos;%1&apos;</source>
        <translation>tämä ei ole XML:ää: sen alussa on &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>xml.nul</name>
    <message>
        <source>the file holds a NUL byte, so it is damaged or not text</source>
        <translation>tiedostossa on NUL-tavu, joten se on vioittunut tai ei ole tekstiä</translation>
    </message>
</context>
<context>
    <name>xml.open-tag</name>
    <message>
        <source>the tag &lt;%1&gt; lacks a quote, an &apos;=&apos; or its closing &apos;&gt;&apos;</source>
        <translation>tagista &lt;%1&gt; puuttuu lainausmerkki, &apos;=&apos; tai päättävä &apos;&gt;&apos;</translation>
    </message>
</context>
<context>
    <name>xml.second-root</name>
    <message>
        <source>&lt;%1&gt; follows the end of the root element</source>
        <translation>&lt;%1&gt; on juurielementin lopun jälkeen</translation>
    </message>
</context>
<context>
    <name>xml.stray-bracket</name>
    <message>
        <source>a &apos;&lt;&apos; begins no tag; in text, write it as &amp;lt;</source>
        <translation>merkki &apos;&lt;&apos; ei aloita tagia; kirjoita se tekstissä muodossa &amp;lt;</translation>
    </message>
</context>
<context>
    <name>xml.stray-end-tag</name>
    <message>
        <source>&lt;/%1&gt; closes no element</source>
        <translation>&lt;/%1&gt; ei sulje mitään elementtiä</translation>
    </message>
</context>
<context>
    <name>xml.too-deep</name>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>elementtien sisäkkäisyys ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>xml.too-many-attributes</name>
    <message>
        <source>an element has more attributes than the limit of %1</source>
        <translation>elementin attribuuttien määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>xml.too-many-elements</name>
    <message>
        <source>there are more elements than the limit of %1</source>
        <translation>elementtien määrä ylittää rajan %1</translation>
    </message>
</context>
<context>
    <name>xml.trailing-text</name>
    <message>
        <source>text follows the root element: &apos;%1&apos;</source>
        <translation>juurielementin jälkeen on tekstiä: &apos;%1&apos;</translation>
    </message>
</context>
<context>
    <name>xml.truncated</name>
    <message>
        <source>the file is cut short: it ends inside &lt;%1&gt; of line %2</source>
        <translation>tiedosto on katkennut: se päättyy rivin %2 elementin &lt;%1&gt; sisällä</translation>
    </message>
</context>
<context>
    <name>xml.unfinished</name>
    <message>
        <source>the file ends in the middle of a tag or comment</source>
        <translation>tiedosto päättyy kesken tagin tai kommentin</translation>
    </message>
</context>
</TS>
