#pragma once

#include "core/openpass/Directory.h"
#include "editor/inspector/Form.h"

#include <QCoreApplication>

namespace twinlane {

/// Turns the parts of openPASS's files into the rows of a form.
class SettingRows
{
    Q_DECLARE_TR_FUNCTIONS(SettingRows)

public:
    /// Gets the element as it is when the edit is made.
    using Edit = std::function<authoring::Change(const Project &, const xml::Element &)>;
    using Write =
        std::function<authoring::Change(const Project &, const xml::Element &, const std::string &text)>;

    SettingRows(const Project &project, Form &form) : m_project(project), m_form(form) {}

    /// One undo step named by its text.
    [[nodiscard]] static Offer offer(const QString &text, const xml::Element &element, Edit edit);
    [[nodiscard]] static Offer removal(const xml::Element &element);

    FormRow &addHeading(const QString &title);
    FormRow &addLink(const QString &label, const QString &summary, const xml::Element &target);
    /// With several offers it opens a menu. Without any it is left out.
    void addButton(const QString &label, Offers offers);
    FormRow &addValue(const QString &label, xml::Field field, std::string_view value,
                      const xml::Element &element, Write write);
    /// One that names a profile is chosen from a list.
    FormRow &addSpot(const QString &label, const openpass::Spot &spot);
    FormRow &addSpot(const QString &label, const openpass::Spot &spot, const xml::Field &field);

    /// A bar for each alternative. `type` is that of the profiles among which they choose, if they do.
    void addShares(const xml::Element &list, const std::string &type);
    /// `isBrief` shows a distribution as a link to its profile.
    void addSetting(const xml::Element &holder, const xml::Field &field, bool isBrief = false);
    /// All that a profile or an item of a list has, or could have.
    void addSettings(const xml::Element &holder);
    /// Every value in and below an element that has no form of its own.
    void addTree(const xml::Element &element);

private:
    FormRow &add(RowStyle style, const QString &label);
    void addDistribution(const xml::Element &element, const xml::Field &field);
    void addList(const xml::Element &list);
    [[nodiscard]] Offers shareOffers(const openpass::ShareList &list, const std::string &type) const;
    [[nodiscard]] static QStringList distributionNames();
    [[nodiscard]] static Offers settingOffers(const xml::Element &holder, const xml::Field &field);

    const Project &m_project;
    Form &m_form;
    QString m_section;
};

} // namespace twinlane
