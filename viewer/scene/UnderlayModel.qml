import QtQuick3D
import Twinlane.Scene

// Draws one Underlay.
Model {
    id: model

    required property SceneModel scene
    required property Underlay underlay
    // A second, faint copy in front of the map makes the map look translucent.
    property bool isVeil: false

    source: "#Rectangle"
    visible: underlay.visible && (!isVeil || underlay.showsThrough > 0)
    depthBias: isVeil ? 1e6 : 0 // Before the other translucent things.
    position: underlay.position
    scale: underlay.scale
    eulerRotation.z: underlay.degrees
    materials: SceneMaterial {
        property real strength: model.underlay.opacity
        property real veil: model.isVeil ? model.underlay.showsThrough : 0
        property TextureInput picture: TextureInput {
            texture: Texture {
                textureData: model.underlay.pixels
                generateMipmaps: true
                mipFilter: Texture.Linear
            }
        }
        scene: model.scene
        translucent: model.isVeil
        vertexShader: "qrc:/shaders/underlay.vert"
        fragmentShader: "qrc:/shaders/underlay.frag"
    }
}
