import QtQuick

// One row of a TagList.
Item {
    id: tag

    required property string label
    required property color tint
    required property vector2d labelAt
    required property vector2d dotAt
    required property bool showsDot
    required property bool strong
    readonly property real viewWidth: parent ? parent.width : 0

    z: strong ? 1 : 0

    Rectangle {
        visible: tag.showsDot
        x: tag.dotAt.x - width / 2
        y: tag.dotAt.y - height / 2
        width: 9
        height: 9
        radius: 4.5
        color: tag.tint
        border.color: tag.strong ? "white" : "#15181d"
    }

    Rectangle {
        // The label of something in view stays whole.
        readonly property real centred: tag.labelAt.x - width / 2
        readonly property bool isInView: tag.labelAt.x >= 0 && tag.labelAt.x <= tag.viewWidth

        visible: tag.label !== ""
        x: Math.round(isInView ? Math.max(0, Math.min(centred, tag.viewWidth - width)) : centred)
        y: Math.round(tag.labelAt.y - height)
        width: Math.ceil(words.width) + 16
        height: Math.ceil(words.implicitHeight) + 6
        radius: 5
        color: tag.strong ? "#f015181d" : "#b815181d"
        border.color: tag.strong ? tag.tint : Qt.rgba(tag.tint.r, tag.tint.g, tag.tint.b, 0.5)

        Text {
            id: words
            x: 8
            y: 3
            width: Math.min(implicitWidth, 480)
            text: tag.label
            textFormat: Text.PlainText
            elide: Text.ElideMiddle
            renderType: Text.NativeRendering
            color: "#dfe3ea"
        }
    }
}
