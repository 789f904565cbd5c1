import QtQuick
import QtQuick3D
import Twinlane.Scene

// An unlit material: the light is baked into the meshes.
CustomMaterial {
    required property SceneModel scene
    property bool translucent: false
    property real hazeDistance: scene.hazeDistance
    property vector3d hazeColor: scene.weather.horizon

    shadingMode: CustomMaterial.Unshaded
    cullMode: Material.NoCulling
    fragmentShader: "qrc:/shaders/color.frag"
    sourceBlend: translucent ? CustomMaterial.SrcAlpha : CustomMaterial.NoBlend
    destinationBlend: translucent ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
}
