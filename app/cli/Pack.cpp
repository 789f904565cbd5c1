#include "app/cli/Pack.h"

#include "app/cli/Loading.h"
#include "core/authoring/Packing.h"
#include "core/study/Definition.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace twinlane::cli {

CLI::App *addPack(CLI::App &app, PackOptions &options)
{
    CLI::App &command = *app.add_subcommand("pack", "Gather a project and all that it refers to in a folder");
    command
        .add_option("FILE", options.file, "A project, scenario, road, distribution or openPASS configuration")
        ->required();
    command.add_option("--out", options.out, "A new or empty folder")->type_name("DIR")->required();
    command.add_option("--path", options.input.searchPaths, "Also look here for the files that FILE names")
        ->type_name("DIR")
        ->allow_extra_args(false);
    return &command;
}

ExitStatus pack(const PackOptions &options)
{
    const auto absolute = [](const Path &path) {
        return resolveReference(std::filesystem::current_path() / "", path.string());
    };
    LoadOptions loadOptions = loadOptionsOf(options.input);
    std::ranges::transform(loadOptions.searchPaths, loadOptions.searchPaths.begin(), absolute);
    DocumentSet documents;
    const Path file = study::projectAround(absolute(options.file), documents);
    const authoring::Pack packed = authoring::pack(loadProject(file, std::move(documents), loadOptions),
                                                   options.out, loadOptions.searchPaths);
    for (const Path &written : packed.files)
        std::cout << written.string() << '\n';
    print(packed.missing);
    return packed.missing.list().empty() ? ExitStatus::Success : ExitStatus::FoundErrors;
}

} // namespace twinlane::cli
