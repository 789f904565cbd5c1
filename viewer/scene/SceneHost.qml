import QtQuick
import Twinlane.Scene

// QQuickWidget cannot give its root object a required property, so this waits for the model instead.
Loader {
    property SceneModel model: null

    onModelChanged: setSource("Scene.qml", { scene: model })
}
