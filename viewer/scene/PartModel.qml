import QtQuick3D
import Twinlane.Scene

// Draws one ScenePart. Its user gives the material.
Model {
    required property ScenePart modelData

    geometry: modelData.geometry
    instancing: modelData.instances
    position: modelData.position
    visible: modelData.visible
}
