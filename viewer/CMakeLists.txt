twinlane_layer(viewer USES core/analysis core/twin)
target_link_libraries(viewer PUBLIC Qt6::Widgets Qt6::Concurrent Qt6::QuickWidgets Qt6::Quick3D PRIVATE Qt6::Svg resources)
target_precompile_headers(viewer PRIVATE <QtWidgets> <core/history/History.h>)

# The generated type registration includes headers by their bare names.
target_include_directories(viewer PRIVATE scene)
set(qml_files scene/AgentTag.qml scene/PartModel.qml scene/Scene.qml scene/SceneHost.qml scene/SceneMaterial.qml
    scene/UnderlayModel.qml)
foreach(file IN LISTS qml_files)
    get_filename_component(name ${file} NAME)
    set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${name})
endforeach()
qt_add_qml_module(viewer
    URI Twinlane.Scene
    VERSION 1.0
    NO_PLUGIN
    NO_CACHEGEN
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/qml/Twinlane/Scene
    DEPENDENCIES QtQuick QtQuick3D
    QML_FILES ${qml_files})
