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
            return [solid, agents, ghosts, film, ribbon][look]; // In the order of ScenePart::Look.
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
            id: solid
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
            scene: root.scene
            vertexShader: "qrc:/shaders/agent.vert"
        }

        SceneMaterial {
            id: ghosts
            property real dimming: 0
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
