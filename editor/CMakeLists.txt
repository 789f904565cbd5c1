twinlane_layer(editor USES viewer core/calibration core/bridge core/serve core/study core/import core/report)
target_precompile_headers(editor PRIVATE <QtWidgets> <core/project/Project.h>)
target_link_libraries(editor PRIVATE Qt6::Svg)
