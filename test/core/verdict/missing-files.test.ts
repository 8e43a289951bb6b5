import fc from 'fast-check';
import { createChecker, describeVerdict } from '../../../src/core';
import { verdictOn } from './support';

describe('with files present', () => {
  test.each([
    ['Two files attached.', ['a.pdf'], 2],
    ['Please find attached the 3 signed documents.', ['a.pdf', 'b.pdf'], 3],
    ['I have attached both photos.', ['a.jpg'], 2],
    ['Attached are three separate invoices.', ['a.pdf'], 3],
    ['Please fill in the two attached documents.', ['a.pdf'], 2],
    ['Im Anhang findest du drei Fotos.', ['a.jpg'], 3],
    ['Bijgevoegd de twee bestanden.', ['a.pdf'], 2],
    ['Anbei zwei Dateien.', ['a.pdf'], 2],
    ['Vous trouverez ci-joint trois fichiers.', ['a.pdf'], 3],
    ['Te adjunto dos archivos.', ['a.pdf'], 2],
    ['Seguem em anexo dois arquivos.', ['a.pdf'], 2],
    ['In allegato trovi due file.', ['a.pdf'], 2],
    ['In de bijlage vind je twee bestanden.', ['a.pdf'], 2],
    ['Прикладываю два файла.', ['a.pdf'], 2],
    ['ファイルを2つ添付します。', ['a.pdf'], 2],
    ['附上两个文件，请查收。', ['a.pdf'], 2],
    ['Attached you will find the signed NDA and the statement of work.', ['NDA.pdf'], 2],
    ['CV & cover letter attached', ['cv.pdf'], 2],
    ['I attach the January and February statements.', ['jan.pdf'], 2],
    ['Ti allego entrambe le fatture.', ['f1.pdf'], 2],
    ['Both are attached.', ['a.pdf'], 2],
    ['Attached are invoices 70, 80 and 90.', ['a.pdf'], 3],
    ['Anbei die Rechnungen 51 und 52.', ['R51.pdf'], 2],
    ['I attach the lease and the rider.', ['lease.pdf'], 2],
    ['Attached are the May and June statements.', ['statement-may.pdf'], 2],
    ['I attach the plan and the budget for tomorrow.', ['plan.pdf'], 2],
    ['The plan is attached. I have also attached the raw numbers.', ['plan.pdf'], 2],
    ['See the 3 attachments.', ['a.pdf'], 3],
    ["I've included the invoice and the receipt.", ['invoice.pdf'], 2],
    ['I attach a copy of my passport and my payslip.', ['passport.pdf'], 2],
    ['Please find attached:\nthe lease\nthe first invoice\nThanks', ['lease.pdf'], 2],
    ['W załączniku przesyłam umowę i fakturę.', ['umowa.pdf'], 2],
    ['Liitteenä kolme kuvaa.', ['a.jpg'], 3],
    ['사진 3장을 첨부합니다.', ['a.jpg'], 3],
    ['مرفق العقد والفاتورة.', ['a.pdf'], 2],
    ['Both receipts are attached.', ['taxi.pdf'], 2],
    ['I have attached 12 photos of the roof.', ['1.jpg', '2.jpg'], 12],
    ['Attached are seven holiday pictures.', ['1.jpg'], 7],
    ['I attach the two rental agreements for you to sign.', ['flat.pdf'], 2],
    ['Please find attached my timesheet and invoice.', ['timesheet.xlsx'], 2],
    ['My resume and portfolio are attached.', ['Kim Resume.pdf'], 2],
    ['Hi Jo, the agenda, the minutes and the budget are attached.', ['a.pdf', 'b.pdf'], 3],
    ['Attached please find the lease and the inventory.', ['lease.pdf'], 2],
    ['Attached for your review are the proposal and a draft contract.', ['p.pdf'], 2],
    ["I've attached the invoice for March and the timesheet.", ['inv.pdf'], 2],
    ['I am attaching the report as well as the slides.', ['report.pdf'], 2],
    ['The quote is attached, along with our brochure.', ['quote.pdf'], 2],
    ['Please see the attached contract and invoice.', ['contract.pdf'], 2],
    ['I attach the contract and two invoices.', ['a.pdf', 'b.pdf'], 3],
    ['Attached: CV, cover letter, transcript', ['cv.pdf', 'letter.pdf'], 3],
    ['I have attached the following:\n- my CV\n- the application form', ['cv.pdf'], 2],
    ['Anbei mein Lebenslauf und das Anschreiben.', ['Lebenslauf.pdf'], 2],
    ['Ich habe den Vertrag und die Rechnung angehängt.', ['Vertrag.pdf'], 2],
    ['Anbei sende ich Ihnen beide Rechnungen.', ['R1.pdf'], 2],
    ['Veuillez trouver ci-joint mon CV et ma lettre de motivation.', ['cv.pdf'], 2],
    ['Ci-joint les deux factures.', ['mars.pdf'], 2],
    ['Adjunto el contrato y la factura.', ['contrato.pdf'], 2],
    ['Segue em anexo o contrato e a fatura.', ['contrato.pdf'], 2],
    ['In allegato il contratto e la fattura.', ['contratto.pdf'], 2],
    ['Bijgevoegd het contract en de factuur.', ['contract.pdf'], 2],
    ['Во вложении договор и счёт.', ['договор.pdf'], 2],
    ['契約書と請求書を添付します。', ['契約書.pdf'], 2],
    ['附件是合同和发票。', ['合同.pdf'], 2],
    ['I attach my bank statement, payslip and hotel booking.', ['a.pdf', 'b.pdf'], 3],
    ['Tôi đính kèm hợp đồng và hóa đơn.', ['hop dong.pdf'], 2],
    ['I took three photos, see attached.', ['1.jpg'], 3],
    ['I filled in the form and scanned my passport - both attached.', ['form.pdf'], 2],
    ['I signed the lease and the guarantee and attached them.', ['lease.pdf'], 2],
    ['Attached: (1) the lease, (2) the inventory and (3) the certificate.', ['a.pdf', 'b.pdf'], 3],
    ['I attach the invoices for January, February and March.', ['jan.pdf', 'feb.pdf'], 3],
    ['I have attached my W-2 and my 1099.', ['1099.pdf'], 2],
    ['Attached are both boarding cards.', ['card Kim.pdf'], 2],
    ['I have attached the following:\n- the site plan\n- elevations', ['plan.pdf'], 2],
    ['Attached are the invoice and the receipt for the single room.', ['invoice.pdf'], 2],
    ['Please find attached my application and CV.', ['Application.pdf'], 2],
    ['My CV and cover letter are attached.', ['Application form.pdf'], 2],
    ['The CVs of both candidates are attached.', ['Kim CV.pdf'], 2],
    ['Please find attached:\n- For the flat:\n  - the lease\n  - the invoice', ['lease.pdf'], 2],
    ['Please find attached several receipts.', ['taxi.pdf'], 2],
    ['Please find attached my CV and cover letter.', ['Sam all.pdf'], 2],
    ['I attach the invoice and the contract. Kim was editing the same file yesterday.', ['invoice.pdf'], 2],
    ['Please keep your notes in one document. I attach the invoice and the contract.', ['invoice.pdf'], 2],
    ['I attach the invoice and the contract. Could you return them as one PDF?', ['invoice.pdf'], 2],
    ['Please find attached:\n  - The report\n    - Summary\n    - Table\n  - The invoice', ['report.pdf'], 2],
    ['Please find attached:\n- the lease\n  - the inventory\n  - my payslip', ['lease.pdf'], 3],
    ['Please find attached:\n- Lease\n  - Inventory', ['lease.pdf'], 2],
    ['Attached:\n\n·  Lease\n\n·  Inventory', ['lease.pdf'], 2],
    ['In allegato:\na) fattura\nb) contratto', ['fattura.pdf'], 2],
    ['以下の資料を添付します。\n・見積書\n・契約書', ['見積書.pdf'], 2],
    ['Attached:\n1. Site plan\n2. Invoice\n3. Section A-A', ['a.pdf', 'b.pdf'], 3],
    ['I attach the report in both Word and PDF.', ['report.pdf'], 2],
    ['I attach the report in Word and PDF.', ['report.pdf'], 2],
    ['We enclose the manuscript and our response to the reviewers.', ['a.docx'], 2],
    ['Attached are the invite and the accounts.', ['AGM.ics'], 2],
    ['The following are attached.\n1) Ticket\n2) Voucher', ['a.pdf'], 2],
    ['Here is the logo as SVG, PNG and PDF.', ['logo.svg', 'logo.png'], 3],
    ['Word and PDF versions are attached.', ['a.docx'], 2],
    ['My CV and cover letter are attached.', ['Kim_Application.pdf'], 2],
    ['Attached are the contract and the invoice.', ['Scan.pdf'], 2],
    ['Attached are the contract and the invoice.', ['Documents 1.pdf'], 2],
    ['Both drawings are attached.', ['Drawing A.pdf'], 2],
    ['Attached are the scanned lease and the highlighted invoice.', ['lease.pdf'], 2],
    ['Attached are the lease and the rider.', ['Rider scan.pdf'], 2],
    ['Attached are the lease, the invoice and the receipt.', ['lease.pdf', 'Scan.pdf'], 3],
    ['I attach a couple of samples.', ['a.jpg'], 2],
    ['Attached are four logo options.', ['a.png', 'b.png'], 4],
    ['Attached are three drawings.', ['A1.pdf', 'A2.pdf'], 3],
    ['I attach my last three statements.', ['jan.pdf', 'feb.pdf'], 3],
    ['Attached are the two wire requests.', ['a.pdf'], 2],
    ['Timesheets for weeks 9 and 10 attached.', ['week 9.xlsx'], 2],
    ['The documents are attached.\n- Lease\n- Invoice', ['a.pdf'], 2],
    ['The lease is attached. I attach the invoice as well.', ['a.pdf'], 2],
    ['Adjunto las facturas de los dos meses.', ['enero.pdf'], 2],
    ['The invoice is attached, and the timesheet is attached too.', ['invoice.pdf'], 2],
    ['I have attached the quote, but I have also attached the brochure.', ['quote.pdf'], 2],
    ['The lease is attached, the inventory is attached, and the photo is attached.', ['lease.pdf', 'b.pdf'], 3],
  ])('"%s" with %j is too few', (text, files, promised) => {
    expect(verdictOn(text, files)).toMatchObject({
      warn: true,
      notice: false,
      files,
      finding: { kind: 'too-few-files', promised },
    });
  });

  test.each([
    ['I have attached plan.pdf and costs.xlsx.', ['plan.pdf'], ['costs.xlsx']],
    ['Attached are a1.pdf, b2.pdf, c3.pdf and d4.pdf.', ['a1.pdf', 'c3.pdf'], ['b2.pdf', 'd4.pdf']],
    ['Attached are report.docx and report.pdf.', ['report.pdf'], ['report.docx']],
    ['Please find invoice-17.pdf attached.', ['holiday.jpg'], ['invoice-17.pdf']],
    ['Attached:\n- plan.pdf\n- costs.csv\n- rota.xlsx', ['plan.pdf', 'rota.xlsx'], ['costs.csv']],
    ['I attach plan.pdf, as well as costs.csv.', ['plan.pdf'], ['costs.csv']],
    ['The agenda (day1.pdf) and the list (guests.csv) are attached.', ['day1.pdf'], ['guests.csv']],
    ['I have attached the signed lease (lease.pdf).', ['IMG_4.jpg'], ['lease.pdf']],
    ['I have attached "Final Report.pdf".', ['Draft Report.pdf'], ['Final Report.pdf']],
    ['Attached:\n- plan.pdf\n  - costs.csv\n  - rota.csv', ['plan.pdf', 'rota.csv'], ['costs.csv']],
    ['Attached is server.js.', ['client.js'], ['server.js']],
    ['The plan is attached (Unit 4B.pdf).', ['Unit 4A.pdf'], ['4B.pdf']],
    ['Attached are\n- a1.pdf\n- b2.pdf', ['a1.pdf'], ['b2.pdf']],
    ['Attached is order-105.pdf.', ['order-10.pdf'], ['order-105.pdf']],
    ['The map is attached (map_v2.png).', ['map_v1.png'], ['map_v2.png']],
    ['Attached is order-10.pdf.', ['order-105.pdf'], ['order-10.pdf']],
    ['Please find plan_v3.docx attached.', ['plan_v2.docx'], ['plan_v3.docx']],
    ['I attach 2025 Accounts.xlsx.', ['2024 Accounts.xlsx'], ['2025 Accounts.xlsx']],
    ['Attached are plan.pdf and plan-annex.pdf.', ['plan.pdf'], ['plan-annex.pdf']],
    ['The totals are in sums.xlsx, which is attached.', ['memo.pdf'], ['sums.xlsx']],
    ['I have attached two files: a1.pdf, b2.pdf', ['a1.pdf', 'c3.pdf'], ['b2.pdf']],
    [
      'Please find attached the following documents for your records:\n\n1. deed.pdf\n2. map.png',
      ['deed.pdf'],
      ['map.png'],
    ],
    ['Anbei folgende Dateien:\nPlan.pdf\nKosten.xlsx\n\nGruß\nKim', ['Plan.pdf'], ['Kosten.xlsx']],
    ['Anbei „Übersicht.xlsx“.', ['Vertrag.pdf'], ['Übersicht.xlsx']],
    ['I have attached main.c and main.h.', ['main.c'], ['main.h']],
    ['Attached is parser.py, which shows the bug.', ['lexer.py'], ['parser.py']],
    ['I have attached Site Plan Rev B.pdf', ['Site Plan Rev A.pdf'], ['Rev B.pdf']],
  ])('"%s" with %j lacks %j', (text, files, names) => {
    expect(verdictOn(text, files)).toMatchObject({ warn: true, finding: { kind: 'named-file-absent', names } });
  });

  test.each([
    ['Two files attached.', ['a.pdf', 'b.pdf']],
    ['Three files attached.', ['all.zip']],
    ['Three photos attached.', ['photos.pdf']],
    ['I have attached the two documents as a single PDF.', ['both.pdf']],
    ['Anbei beide Dokumente in einer Datei.', ['beide.pdf']],
    ['I attach the data, loaded by read.csv(path).', ['data.csv']],
    ['I have attached two invoices.', ['invoices.pdf']],
    ['Attached is a summary of the two documents.', ['summary.pdf']],
    ['I merged the two files, and the result is attached.', ['merged.pdf']],
    ['Thanks for the two files. My notes are attached.', ['notes.pdf']],
    ['I could not open your plan.pdf. My own version is attached.', ['mine.docx']],
    ['I have attached new.pdf, which is meant to replace old.pdf.', ['new.pdf']],
    ['I have attached REPORT.PDF.', ['Q3 Report_final.pdf']],
    ['I have attached Annual Report 2026.doc.', ['Annual Report 2026.docx']],
    ['Attached is the invoice for 3 drawings and 2 reports.', ['r.pdf']],
    ["I've attached the minutes, and the agenda goes out on Friday.", ['a.pdf']],
    ['The attached document covers the following:\n- the budget\n- the schedule', ['a.pdf']],
    ["I've attached the agenda:\n- budget review\n- project plan\n- AOB", ['a.pdf']],
    ['Attached is the draft. I have attached the agreement in Word so that you can edit it.', ['a.docx']],
    ['We need 14 copies of the attached.', ['a.pdf']],
    ['Attached are the offer and the price.', ['a.pdf']],
    ['Attached are invoices 70 and 80.', ['70-80.pdf']],
    ['Attached are chapters 3 and 4.', ['a.pdf']],
    ['Attached are the May and June statements.', ['May_June_statements.pdf']],
    ['I attach the lease and the rider.', ['lease and rider.pdf']],
    ['Attached are my notes on planning and budget.', ['a.pdf']],
    ['Attached are the 12 March reports.', ['a.pdf', 'b.pdf']],
    ['Anbei die 3. Rechnung.', ['a.pdf']],
    ['I attach the form and copy the manager.', ['a.pdf']],
    ['I attach a spreadsheet screenshot.', ['a.png']],
    ['The attached patch updates notes.txt.', ['fix.patch']],
    ['The attached file replaces the one in old.pdf.', ['new.pdf']],
    ['Attached is report_final.pdf', ['report.pdf']],
    ['Attached are the invoices:\n- the report for May is overdue\n- the budget is late', ['a.pdf']],
    ['The plan is attached. Please review the attached and call me.', ['a.pdf']],
    ['W załączniku ten dokument.', ['a.pdf']],
    ['Attached is the invoice, INV-42.pdf', ['INV-42.pdf']],
    ['I have attached the report. I have also attached it to the ticket.', ['a.pdf']],
    ['Attached are the Grade 4 reports.', ['a.pdf']],
    ['I have attached the 3 May minutes.', ['a.pdf']],
    ['Attached are the phase two drawings.', ['a.png']],
    ['I have attached a two page summary.', ['a.pdf']],
    ['The 10-year plan is attached.', ['a.pdf']],
    ['I have attached the 2025 invoices.', ['a.pdf']],
    ['Attached are three slides for Monday.', ['a.pptx']],
    ['Anbei die Fotos vom 3. Mai.', ['a.jpg']],
    ['Segue em anexo a lista dos documentos.', ['a.pdf']],
    ['The profit and loss statement is attached.', ['a.pdf']],
    ['Attached is the budget and forecast spreadsheet.', ['a.xlsx']],
    ['I have attached the signed and dated form.', ['a.pdf']],
    ['Attached is my CV, a PDF.', ['a.pdf']],
    ['Attached is a comparison of the lease and the contract.', ['a.pdf']],
    ['I have attached the contract and the invoice will follow.', ['a.pdf']],
    ['The contract is attached and the invoice is in the post.', ['a.pdf']],
    ['I signed the contract and the invoice is attached.', ['a.pdf']],
    ['I have attached the contract and signed the form.', ['a.pdf']],
    ['I have attached the report and look forward to your comments.', ['a.pdf']],
    ['The report is attached. The attached spreadsheet has all the numbers.', ['a.xlsx']],
    ['My resume and portfolio are attached.', ['Resume_Portfolio.pdf']],
    ['I have attached both the lease and the invoice.', ['a.pdf', 'b.pdf']],
    ['I have attached the receipt.', ['IMG_4.jpg']],
    ['I have attached the spreadsheet.', ['export.pdf']],
    ['Attached is invoice-7.pdf.', ['Invoice_007_ACME.pdf']],
    ['Ich habe den Vertrag unterschrieben und die Rechnung angehängt.', ['a.pdf']],
    ['I attach the lease and the photos. The photos are at https://we.tl/t-1', ['lease.pdf']],
    ['请查收附件报价单.pdf', ['报价单.pdf']],
    ['Hi both, attached.', ['a.pdf']],
    ['Contract for you both attached.', ['a.pdf']],
    ['Attached are the invoices for March, Sam', ['March.pdf']],
    ['Files attached:\n\nSam Ito\nProject Manager', ['Sam Ito CV.pdf']],
    ['A few pictures attached.', ['1.jpg', '2.jpg']],
    ['A few pictures attached.', ['roof.pdf']],
    ['I have attached a few notes.', ['a.docx']],
    ['Attached are two ideas for the party.', ['a.docx']],
    ['Adjunto algunos datos.', ['a.xlsx']],
    ['数据文件见附件。', ['a.xlsx']],
    ['Both drawings are attached.', ['Drawings.pdf']],
    ['I attach a couple of samples.', ['Kim.pdf']],
    ['Attached are ten suggestions.', ['a.docx']],
    ['Attached is the March 2026 invoice.', ['invoice 2041.pdf']],
    ['I attach the report in both Word and PDF.', ['report.pdf', 'report.docx']],
    ['I attach the Excel sheet, and a PDF will follow.', ['a.xlsx']],
    ['I attach the PDF and can send Word on request.', ['a.pdf']],
    ['I attach my CV to show that I know Word and Excel.', ['cv.docx']],
    ['Payroll attached, please check the invoice and the receipt.', ['a.xlsx']],
    ['The plan is attached. Here is the report, too long as ever.', ['a.pdf']],
    ['Anbei der Vertrag und die Rechnung.', ['Unterlagen.pdf']],
    ['Attached are the invoice and the receipt (same PDF).', ['a.pdf']],
    ['I attach the invoice and the timesheet. They are both in one PDF.', ['a.pdf']],
    ['I attach the invoice and the timesheet. Both are in the same file.', ['a.pdf']],
    ['Attached are the tickets for two adults.', ['booking.pdf']],
    ['Attached are the invoices for two nights.', ['hotel.pdf']],
    ['I have attached various documents.', ['documents.pdf']],
    ['I have attached the node.js tutorial.', ['tutorial.pdf']],
    ['Attached is the report.Go ahead and sign.', ['a.pdf']],
    ['Attached is the guide to Excel and Word.', ['guide.pdf']],
    ['The Word and PDF export is fixed, see the attached log.', ['log.txt']],
    ['Please find attached:\n- The report\n  - Summary\n  - Budget table\n\nThanks', ['report.pdf']],
    ['Please find attached:\n1. The report\n\t1. Summary\n\t2. Budget table\n2. The invoice', ['a.pdf', 'b.pdf']],
    ['Please see attached:\n- Budget is up\n- Timeline is unchanged', ['a.pdf']],
    ['I attach the Q3 and Q4 figures.', ['a.xlsx']],
    ['I attach two files, the lease and the invoice.', ['a.pdf', 'b.pdf']],
    ['Attached is the statement for May and June.', ['may.pdf']],
    ['Attached is parser.py.', ['parser.txt']],
    ['Attached is the main.c and util.c code.', ['fix.patch']],
    ['The attached script merges a.csv and b.csv.', ['run.py']],
    ['Attached is my CV (React, Node.js).', ['cv.pdf']],
    ['Attached is invoice 1042.', ['Invoice 2026-03-02.pdf']],
    ['Attached is the 2027 budget.', ['Budget 2026-27.xlsx']],
    ['The CVs of both candidates are attached.', ['CVs.pdf']],
    ['Attached is the schedule for both days.', ['a.pdf']],
    ['Attached are the results of both tests.', ['a.xlsx']],
    ['Attached are the plans for the three bedroom house.', ['a.pdf']],
    ["I have attached the report but haven't attached data.csv.", ['report.pdf']],
    ['Attached is the letter, with the invoice attached to it.', ['letter.pdf']],
    ['Anbei der Vertrag, die Datei ist als PDF angehängt.', ['Vertrag.pdf']],
    ['Please find attached the H.R. policy.', ['a.pdf']],
    ['I attach the Washington D.C. itinerary.', ['a.pdf']],
    ['Attached is the report, exported from Excel and PDF printed.', ['a.pdf']],
    ['I have attached the invitation.', ['invite.ics']],
    ['Anbei der Termin.', ['invite.ics']],
    ['See attached.', ['invite.ics']],
    ['The match schedule is attached.', ['season.ics']],
    ['The agenda and the invite are attached.', ['invite.ics', 'agenda.pdf']],
  ])('"%s" with %j is complete', (text, files) => {
    expect(verdictOn(text, files)).toMatchObject({ warn: false, finding: { kind: 'files-present' } });
  });

  test.each([
    ['The minutes are attached.', 'OpenPGP_0x12AB34CD.asc', true],
    ['The key figures are attached.', 'OpenPGP_0x12AB34CD.asc', true],
    ['My public key is attached.', 'OpenPGP_0x12AB34CD.asc', false],
    ['The brochure is attached.', 'me.vcf', true],
    ['Thanks for your business card. The brochure is attached.', 'me.vcf', true],
    ["I have attached the roofer's contact.", 'me.vcf', false],
    ['The address list is attached.', 'me.vcf', true],
    ['Anbei meine Visitenkarte.', 'me.vcf', false],
  ])('"%s" with only %s warns: %s', (text, file, warn) => {
    expect(verdictOn(text, [file])).toMatchObject({ warn, files: warn ? [] : [file] });
  });

  test.each([
    ['The lease is attached. I have also attached the floor plan.', ['lease.pdf'], 'too-few-files'],
    ['The lease is attached. The invoice is attached too.', ['lease.pdf'], 'too-few-files'],
    ['Anbei der Vertrag. Außerdem habe ich die Rechnung angehängt.', ['Vertrag.pdf'], 'too-few-files'],
    ['The slides are attached.', ['cat.png'], 'other-files'],
    ['I have attached the PDF.', ['cat.png'], 'other-files'],
    ['Photos attached.', ['Joe.vcf', 'Kim.vcf'], 'other-files'],
    ['The slides are attached.', ['meeting.ics'], 'other-files'],
    ['The contract is attached.', ['invite.ics'], 'other-files'],
    ['The briefing is attached.', ['invite.ics'], 'other-files'],
    ['Anbei der Vertrag.', ['Vertrag besprechen.ics'], 'other-files'],
    ['The contract and the invoice are attached.', ['invite.ics', 'contract.pdf'], 'other-files'],
    ['Please find attached invoice #1042.', ['Invoice-1041.pdf'], 'other-files'],
    ['Attached are the 2025 accounts.', ['Accounts 2024.pdf'], 'other-files'],
    ['Attached is invoice 2026.', ['Invoice 2041.pdf'], 'other-files'],
    ['Chapter 5 is attached.', ['Chapter 4.docx'], 'other-files'],
    ['I attach v4 of the plan.', ['Plan v3.pdf'], 'other-files'],
    ['Attached is the Q3 report.', ['Q2 report.pdf'], 'other-files'],
    ['I attach the lease and the invoice. The agenda is at https://we.tl/t-1', ['lease.pdf'], 'too-few-files'],
  ])('"%s" with %j is %s', (text, files, kind) => {
    expect(verdictOn(text, files)).toMatchObject({ warn: true, finding: { kind } });
  });

  test.each([
    ['Their offer is below. I have also attached mine.', ['offer.pdf'], true],
    ["I've attached my notes too.", ['contract.pdf'], true],
    ['Ich habe auch meine Notizen angehängt.', ['Angebot.pdf'], true],
    ['See their offer attached. I have attached my comments.', ['Offer.pdf'], true],
    ['I have also attached my invoice.', ['offer.pdf', 'contract.pdf'], true],
    ['I have also attached mine.', ['offer-1.pdf', 'offer-2.pdf'], true],
    ['I have attached my comments.', ['winmail.dat'], false],
    ['I have also attached mine.', ['offer.pdf', 'mine.pdf'], false],
    ['I have also attached the invoice.', ['invoice.pdf'], false],
    ['See the attached offer from Dana.', ['scan.pdf'], false],
    ['I have also attached mine.', ['Acme.pdf', 'IMG_2.jpg'], true],
    ['Mine are attached too.', ['dana-taxi.pdf', 'dana-hotel.pdf'], true],
    ['Mine are attached too.', ['dana-taxi.pdf', 'sam-hotel.pdf'], false],
    ['I have also attached my quote.', ['Acme quote.pdf', 'Bolt quote.pdf'], true],
    ['I have also attached my quote.', ['Acme.pdf', 'Quote 118.pdf'], false],
    ['I have attached my comments.', ['Draft.docx', 'Draft SI.docx'], false],
    ['My offer is attached.', ['2026-03.pdf'], false],
    ['I have attached my receipt.', ['88213.pdf'], false],
    ['I have attached my redline.', ['Offer 7.docx'], true],
    ['Also, please look at the attached.', ['scan.pdf'], false],
    ['I also attach a photo.', ['report.pdf'], true],
    ['Je joins aussi mes remarques.', ['devis.pdf'], true],
    ['I have also attached my photo.', ['Acme.pdf', 'IMG_2.jpg'], false],
    ["Their bids are attached, and I've attached ours as well.", ['Acme.pdf', 'Bolt.pdf'], true],
  ])('a forward that says "%s" with %j warns: %s', (text, files, warn) => {
    expect(verdictOn(text, files, { subject: 'Fwd: Offer', author: 'Sam Ito' }).warn).toBe(warn);
  });
});

test.each([
  "I've attached a couple of photos of the leak.",
  'Please find attached several receipts.',
  'Attached are some photos.',
  'Anbei ein paar Fotos.',
  'Ci-joint quelques photos.',
  'Te adjunto un par de fotos.',
  'Прикладываю несколько фотографий.',
  'Ekte birkaç fotoğraf gönderiyorum.',
  '写真を数枚添付します。',
  '사진 몇 장 첨부합니다.',
  'แนบรูปหลายรูปมาให้ครับ',
])('"%s" asks for more than one file, and for no number of them', (text) => {
  const { details } = describeVerdict(verdictOn(text, ['1.jpg']));
  expect(details[0].text).toBe('You mention several files, but only 1 is attached.');
});

test.each([
  '<ol><li>Signed lease<li>Proof of address<li>ID</ol>',
  '<ul><li><p>Signed lease</p><ul><li>Summary<li>Price table</ul><li><p>Proof of address</p><li><p>ID</p></ul>',
])('the items of %s are counted', (list) => {
  const findingWith = (files) => verdictOn('', files, { html: `Please find attached:${list}Thanks` }).finding;
  expect(findingWith(['a.pdf', 'b.pdf'])).toMatchObject({ kind: 'too-few-files', promised: 3 });
  expect(findingWith(['a.pdf', 'b.pdf', 'c.jpg']).kind).toBe('files-present');
});

test('a warning about a second "attached" quotes the whole sentence', () => {
  const sentence = 'My CV is attached and my cover letter is enclosed as well.';
  expect(verdictOn(sentence, ['cv.pdf']).finding).toMatchObject({ kind: 'too-few-files', sentence });
});

test('an empty file among those that are handed over draws a warning', () => {
  const files = [{ name: 'a.jpg' }, { name: 'b.jpg', size: 0 }];
  const verdictFor = (text) => createChecker().check({ subject: 'Roof', text, files });
  expect(describeVerdict(verdictFor('The photos are attached.'))).toMatchObject({
    tone: 'warning',
    details: [{ text: '“b.jpg” is empty.' }, { text: 'a.jpg' }],
  });
  expect(verdictFor('Thanks, see you at ten.').warn).toBe(false);
});

test('a promise at the end of a long text is still compared with the files', () => {
  const text = `${'Here we go again. '.repeat(200)}Both receipts are attached.`;
  expect(verdictOn(text, ['a.pdf']).finding).toMatchObject({ kind: 'too-few-files', promised: 2 });
});

test('any jumble of words, names, links and marks gets a verdict in words', () => {
  const pieces =
    'attached|Here is|I have|also|the|my|both|3|a few|#|main.c|them|for|and|of|in|lease|photos|files|a.pdf|.pdf|Q3|https://we.tl/t-1|[url]|添付|と|枚|,|:|(|)|"|.|&|-|\n|\n\n'.split(
      '|',
    );
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((words) => words.join(' '));
  const names = fc.array(fc.constantFrom('a.pdf', 'b.jpg', 'me.vcf', '.pdf', ''), { maxLength: 2 });
  fc.assert(
    fc.property(texts, names, fc.constantFrom('Fwd: x', 'Attached: a.pdf', ''), (text, files, subject) => {
      const verdict = verdictOn(text, files, { subject, settings: { ignore: ['the lease'], alwaysWarn: ['photo'] } });
      expect(JSON.stringify(describeVerdict(verdict))).not.toMatch(/undefined|NaN|“”/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('where the host saw all of a forward’s files come along, none of them is "mine"', () => {
  const warns = (inherited) => {
    const files = ['scan 7.pdf', 'our scan.jpg'].map((name) => ({ name, inherited }));
    return createChecker().check({ subject: 'Fwd: Claim', text: 'I have also attached mine.', files }).warn;
  };
  expect([warns(true), warns(undefined)]).toEqual([true, false]);
});
