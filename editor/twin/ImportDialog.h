#pragma once

#include "core/twin/Sheet.h"
#include "editor/twin/SurveyModel.h"
#include "viewer/look/Label.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QTableWidget;

namespace twinlane {

/// Shows a sheet, lets the user say what it and its columns hold, and tells what importing it would do.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    ImportDialog(const SurveyModel &model, twin::Sheet sheet, QWidget *parent);

    /// Once it has been accepted.
    [[nodiscard]] const twin::Survey &additions() const { return m_additions; }

private:
    enum Content : std::uint8_t { Points, Marks, Distances };

    [[nodiscard]] Content content() const;
    [[nodiscard]] QWidget *makeSystemRow();
    void fillPreview();
    void guessContent();
    void guessSystem();
    void showRoles();
    void setRole(std::size_t column, twin::Role role);
    void reviewAfterTyping(QLineEdit &field);
    void review();
    /// Reads the sheet into the additions. Throws Refusal.
    [[nodiscard]] Problems read();
    [[nodiscard]] Problems problemsOf(const twin::Survey &trial);
    [[nodiscard]] QString summary() const;

    const SurveyModel &m_model;
    twin::Sheet m_sheet;
    twin::Survey m_additions;
    QFormLayout *m_form;
    QComboBox *m_content;
    QLineEdit *m_system;
    Label *m_systemName;
    QLineEdit *m_heightOffset;
    QTableWidget *m_preview;
    std::vector<QComboBox *> m_roles;
    Label *m_summary;
    Label *m_remarks;
    QPushButton *m_swap = nullptr;
    QPushButton *m_import = nullptr;
};

} // namespace twinlane
