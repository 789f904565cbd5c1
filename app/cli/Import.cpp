#include "app/cli/Loading.h"

namespace twinlane::cli {

ExitStatus importMap(const ImportOptions &options)
{
    import::GridCity city = options.city;
    city.keepsLeft = options.keepsLeft;
    const import::ImportedMap map = options.file.empty() ? import::generateGrid(city)
                                                         : import::importOsm(options.file, options.keepsLeft);
    writeFile(options.out, map.text);
    print(map.omissions);
    return ExitStatus::Success;
}

} // namespace twinlane::cli
