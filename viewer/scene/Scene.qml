pragma ComponentBehavior: Bound

import QtQuick
import QtQuick3D
import Twinlane.Scene

// Draws a SceneModel. All logic, picking included, is in C++.
Rectangle {
    id: root

    required property SceneModel scene

    color: "black" // It shows through wherever something translucent was drawn.

    View3D {
        id: view

        function materialFor(look: int): Material {
            return [roads, agents, ghosts, film, ribbon, props][look]; // In the order of ScenePart::Look.
        }

        anchors.fill: parent
        environment: SceneEnvironment {
            backgroundMode: SceneEnvironment.Color
            antialiasingMode: SceneEnvironment.MSAA
            antialiasingQuality: SceneEnvironment.High
            tonemapMode: SceneEnvironment.TonemapModeNone
        }

        PerspectiveCamera {
            position: root.scene.eye
            rotation: root.scene.rotation
            fieldOfView: root.scene.fieldOfView
            clipNear: root.scene.clipNear
            clipFar: root.scene.clipFar
            frustumCullingEnabled: true
        }

        SceneMaterial {
            id: roads
            property vector3d daylight: root.scene.weather.daylight
            property vector3d cover: root.scene.weather.cover
            property vector2d fog: root.scene.weather.fog
            scene: root.scene
            vertexShader: "qrc:/shaders/roads.vert"
            fragmentShader: "qrc:/shaders/roads.frag"
        }

        SceneMaterial {
            id: props
            scene: root.scene
            vertexShader: "qrc:/shaders/scenery.vert"
        }

        SceneMaterial {
            id: film
            scene: root.scene
            translucent: true
            vertexShader: "qrc:/shaders/scenery.vert"
        }

        SceneMaterial {
            id: agents
            property real dimming: root.scene.dimming
            property vector3d daylight: root.scene.weather.daylight
            property vector2d fog: root.scene.weather.fog
            scene: root.scene
            vertexShader: "qrc:/shaders/agent.vert"
        }

        SceneMaterial {
            id: ghosts
            property real dimming: 0
            property vector3d daylight: Qt.vector3d(1, 1, 1)
            property vector2d fog: Qt.vector2d(0, 0)
            scene: root.scene
            translucent: true
            vertexShader: "qrc:/shaders/agent.vert"
        }

        SceneMaterial {
            id: ribbon
            property real dimming: root.scene.dimming
            property real now: root.scene.now
            property real pixelAngle: root.scene.pixelAngle
            scene: root.scene
            translucent: true
            vertexShader: "qrc:/shaders/ribbon.vert"
            fragmentShader: "qrc:/shaders/ribbon.frag"
        }

        // The sky and the ground, as a backdrop that can never hide a road or flicker against one.
        Model {
            source: "#Cube"
            position: root.scene.eye
            scale: Qt.vector3d(1, 1, 1).times(root.scene.clipFar / 100)
            materials: SceneMaterial {
                property vector3d ground: root.scene.weather.ground
                property vector3d zenith: root.scene.weather.zenith
                property vector2d fog: root.scene.weather.fog
                scene: root.scene
                vertexShader: "qrc:/shaders/backdrop.vert"
                fragmentShader: "qrc:/shaders/backdrop.frag"
            }
        }

        UnderlayModel {
            scene: root.scene
            underlay: root.scene.photo
        }

        UnderlayModel {
            scene: root.scene
            underlay: root.scene.photo
            isVeil: true
        }

        UnderlayModel {
            scene: root.scene
            underlay: root.scene.underlay
        }

        Model {
            geometry: root.scene.cloud.geometry
            position: root.scene.cloud.position
            visible: root.scene.cloud.visible
            materials: SceneMaterial {
                scene: root.scene
                vertexShader: "qrc:/shaders/cloud.vert"
            }
        }

        PartModel {
            modelData: root.scene.weather.flakes
            materials: SceneMaterial {
                property vector4d shower: root.scene.weather.shower
                property vector3d daylight: root.scene.weather.daylight
                property real now: root.scene.now
                property real pixelAngle: root.scene.pixelAngle
                scene: root.scene
                translucent: true
                vertexShader: "qrc:/shaders/flakes.vert"
                fragmentShader: "qrc:/shaders/flakes.frag"
            }
        }

        Repeater3D {
            model: root.scene.scenery
            PartModel {
                materials: [view.materialFor(modelData.look)]
            }
        }

        Repeater3D {
            model: root.scene.actors
            PartModel {
                materials: [view.materialFor(modelData.look)]
            }
        }
    }

    Repeater {
        model: root.scene.tags
        AgentTag {}
    }
}
