import type { Language } from './language';

export const en: Language = {
  code: 'en',
  name: 'English',
  things: {
    numbers: ['two both', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve dozen'],
    several:
      '{a_,}couple{_of,} {a_,}few several multiple various a_{bunch,handful,number}_of {some,a_pair_of}_{photos,pictures,pics,images,screenshots}',
    plurals: '>s >es y>ies ix>ices is>es f>ves',
    anyFile: 'file{,s} document{,s} doc{,s} copy copies version{,s} paperwork',
    officeFile:
      'spreadsheet{,s} workbook{,s} excel powerpoint slides deck presentation{,s} word_{doc,document,version,file}',
    parts:
      'revisions slides tables sheets worksheets figures results notes minutes actions chapters price{,s} pricing cost{,s} fee{,s} total{,s} amount{,s} date{,s} deadline{,s} details conditions',
    excerpts: 'samples examples extracts excerpts clips options designs',
    also: 'too as_well additionally in_addition {i,we}_also_{attach,enclose}',
    likewise: '{as,so}_{is,are}',
    apart: '{as,in}_a_{separate,second}_{attachment,file,document,pdf}',
    second: '{as,in}_{a,the}_second_attachment as_a_second_{file,document,pdf} second_attachment_{has,shows,contains}',
    editions: 'english french german spanish',
    sides: 'front_{and,&,}_back both_sides_of',
    cards: '{my,the,identity,insurance,student}_card id licen{c,s}e',
    months: 'january february march april may june july august september october november december',
    merged: 'merged combined side_by_side together_in single {as,in,into}_one {one,same}_{pdf,file,document}',
    apiece: 'each per apiece',
    bundles: 'pack packet package bundle documents docs papers paperwork both merged combined',
    fetching: 'access view open get grab fetch available linked edit comment cloud size',
    verbs:
      'advise confirm let revert remit pay process arrange proceed return reply respond call hope trust await apologi{s,z}e wish ask copied cc{,ed}',
    footage: 'video{,s} recording{,s} clip film footage demo screencast walkthrough',
    designs:
      'banner infographic design{,s} mock{,_}up{,s} wireframes prototype logo{,s} artwork diagram{,s} sketch{,es} board poster flyer leaflet brochure menu invitation slides deck presentation',
    forms: 'form survey questionnaire',
    contactCard: '{contact,business}_card{,s} contact{,s} number address',
    calendar:
      'invit{e,ation} appointment event meeting_{request,details} dates calendar schedule timetable itinerary roster rota',
    publicKey: '{public,my,my_new}_key',
  },
  cues: {
    attached:
      'attached~ enclosed~ attchd att attd atchd attch{,ed} att_d annexed {attached,enclosed}_herewith inclosed atteched attatched {as,in}_{an_,the_,a_second_,a_separate_,}attachment{,s} {see,per}_attachment{,s} {see,the}_att attachd {find,see,in,have}_attach attach_{is,are,please,herewith} {as,in}_{an_,the_,}attachement{,s} as_attach {i_ve,i_have,we_have}_appended attaches_{is,are,please}',
    herewith:
      'pfa {i,we}_{attach,enclose} {let_me,wanted_to,i_ll_just}_{attach,enclose} {i_m,i_am,im,we_re,we_are,am}_{attaching,enclosing} herewith {i,we}_{also,now,hereby,therefore}_{attach,enclose} {pleased,glad}_to_{attach,enclose} pleasure_in_{attaching,enclosing} {accompany,accompanies,accompanying}_this_{email,mail,message,letter} {come,comes}_with_this_{email,mail,message} under_cover_of_this {include,including,included}_{here,with_this_email} {i_m,i_am}_appending i_append',
    attach: 'attach attaches enclose encloses reattach atach attatch',
    attachment:
      'attachment~ attachments~ attachement{,s} enclosure{,s} enc encl attachmt attmt attchment{,s} attchmnt{,s} encs encls',
    file: 'file{,s} document{,s} doc{,s} pdf{,s} spreadsheet{,s} workbook{,s} worksheet{,s} excel powerpoint ppt xls xlsx docx csv zip tarball archive copy copies scan{,s} slide{,s} deck presentation{,s} cv resume résumé cover_letter redline{,s} blackline mark_up markup patch{,es} patchset diff{,s} logfile template{,s} handout{,s} paperwork attachement_file jpg jpeg png word_{doc,document,version,file} printout resumes cvs headshot mp0 zipped 0mb 0_mb jpgs jpegs pngs tiff{,s} printouts datasheet{,s} data_sheet{,s} covering_letter photocopy photocopies soft_copy reprint eps svg dwg gpx joined_file',
    picture:
      'photo{,s} photograph{,s} picture{,s} pic{,s} image{,s} screenshot{,s} screen_{shot,shots} drawing{,s} diagram{,s} chart{,s} graph{,s} sketch{,es} mockup{,s} mock_up{,s} logo{,s} artwork map video recording floor_plan figure plot{,s} snapshot{,s} capture illustration{,s} blueprint{,s} snaps screen_{grab,grabs} screengrab{,s} shots clip wireframes render{,s} voice_{memo,note} maps videos recordings schematic{,s} x_ray{,s}',
    document:
      'report{,s} invoice{,s} receipt{,s} contract{,s} agreement{,s} proposal{,s} draft{,s} version{,s} letter{,s} memo{,s} memorandum form{,s} agenda minutes notes summary statement{,s} quote quotation estimate budget forecast schedule{,s} timesheet{,s} itinerary ticket{,s} certificate{,s} brochure flyer manuscript paper{,s} article essay thesis chapter assignment homework outline plan{,s} list{,s} table sheet{,s} analysis model amendment{,s} addendum exhibit{,s} appendix nda lease guaranty confirmation application questionnaire checklist guide manual specification{,s} spec transcript payslip purchase_order portfolio newsletter press_release syllabus roster revision{,s} figures results materials log{,s} script write_up writeup overview offer policy proof{,s} statistics recap matrix breakdown calendar prescription passport{,s} permit license licence deed waiver menu recipe catalog catalogue sample{,s} one_pager term_sheet calculation{,s} projections comparison evaluation survey poster leaflet invitation bio abstract dissertation affidavit declaration ledger reconciliation testcase test_case {the,my,your,this}_bill quotes consent slip rules terms boarding_pass{,es} estimates quotations budgets forecasts summaries brochures manuscripts essays chapters appendices annexure{,s} questionnaires checklists specs transcripts payslips {salary,pay}_slip{,s} purchase_orders {credit,delivery,fee,sick}_note remittance valuation assessment rota timetable handbook calcs workings pleadings subpoena challan agendas timetables tenders rotas references utility_bill tax_return voucher inventory bills leases permits affidavits timeline cert referral summons programme warranty diploma {pay,check}_stub{,s} scripts tables guides manuals policies analyses translation{,s} talking_points',
    here: 'here_{is,are,s,it_is,they_are,you_go,you_are,comes,goes} heres here here_{u,ya}_go there_{you,u,ya}_go there_you_are these_are',
    sending:
      'sending forwarding resending submitting sharing passing_along {i,we}_{send,submit} wanted_to_{send,share,forward} sending_back please_accept_my_{resume,cv,application} passing_on please_receive returning_{the,your,my} {i,we}_transmit {i_m,i_am,we_are}_{circulating,transmitting} emailing_you_{my,our,the} passing_{it,them,this,these}_{on,along} pleased_to_{send,submit}',
    send: 'send sends resend forward {email,e_mail,return}_{me,us,it,them,over,back} {shoot,ping}_{me,over} submit upload share provide supply let_{me,us}_have fax circulate',
    sent: 'sent forwarded emailed e_mailed mailed faxed shared submitted provided resent circulated texted handed airdropped',
    included: 'include{,d,s} including added adding accompanying',
    see: 'see note_{my,our} find pls_find refer check_out have_a_look take_a_look look looking',
    review:
      'review sign print read check fill complete approve approval comments feedback signature records reference perusal proofread fyi enjoy try apply test countersign look_over go_through',
    please: 'please pls plz kindly',
    request:
      '{can,could,would,will,did,do,have}_you remember_to make_sure be_sure {don_t,do_not}_forget feel_free would_you_mind',
    need: 'need{,s,ed} must should require{,s,d} want{,s} waiting awaiting expecting {have,has}_to would_like missing reply_with respond_with',
    not: 'not no never nothing without cannot unable none neither nor {don,doesn,didn,isn,wasn,aren,weren,haven,hasn,can,couldn,won,wouldn,shouldn}_t {do,does,did,is,was,are,were,have,has,ca,could,wo,would,should}nt',
    thanks: 'thanks thank thank_you thx thanx appreciate{,d} grateful',
    will: 'will ll shall going_to gonna plan_to would',
    later:
      'tomorrow later soon shortly tonight next_{week,month,time} as_soon_as once separately separate_{email,e_mail,mail,message,note,cover,post}{,s} to_follow afterwards end_of_{day,the_day,the_week} by_{monday,tuesday,wednesday,thursday,friday} yet working_on next end_of next_year',
    earlier:
      'yesterday earlier previous{,ly} already ago last_{week,night,month,time,email,mail,message,e_mail} prior this_morning original{,ly} last',
    now: 'now again this_time hereby hereto',
    if: 'if when whenever unless whether until in_case',
    forgot: 'forgot forgotten oops whoops sorry apologies',
    received:
      'received receive got arrived came_through opened open saw reviewed looked seeing seen went_through noticed noted checked says wrote said acknowledge_receipt in_receipt_of gone_through {went,gone}_over {i,we,i_ve,i_have,we_have}_read {i,we}_{agree,approve} you_{say,write,mention,mentioned}',
    problem:
      'corrupt{,ed} blank empty broken wrong fail{,s,ed} stripped blocked bounced limit too_{big,large} virus lost deleted removed phishing spam viruses malware typo intended confidential privileged illegible unreadable garbled',
    praise:
      'great good fine perfect lovely nice helpful looks loved liked excellent cute gorgeous adorable beautiful stunning acceptable seems {agree,happy,ok,fine}_with',
    part: '{page,pages,p,tab,slide,row,rows,column,cell,line,clause,section,paragraph}_0 {first,second,third,last,back}_{page,tab,column} {both,two,three,0}_{pages,sides} every_page tab{,s} in_the_margin{,s} column{,s} front_and_back close_up at_the_bottom seconds_in',
    marked:
      'highlighted circled underlined shaded crossed_out marked ticked initialled initialed redlined tracked track_changes arrow{,s} dotted {colour,color}_coded',
    captured:
      'scanned photographed recorded exported screenshotted snapped filmed sketched i_drew redrew redid typed_up filled_{,it_}{in,out} compressed resized cropped redacted rescanned took_{this,these}',
    format:
      'as_{a_,}{pdf,csv,jpg,png} in_{word,excel,pdf} {high,hi,low}_res dpi vector password_protected print_ready blurry upside_down wonky faded handwriting letterhead to_scale wav',
    pointing:
      '{as_,}you_can_see have_a_{listen,read} {will,would,does}_this_{do,work} this_one these_{ones,two,three} {print,sign,use,read,proofread,open,check}_{this,these} zoom_in ignore_the {one,ones}_on_the_{left,right} the_{first,second,third,last}_one',
    made: 'prepared created made written drafted put_together compiled finished drawn_up',
    revised:
      'revised changes edits corrections updated final latest new signed completed corrected amended executed edited clean current countersigned annotated',
    agreed: 'as_{promised,requested,discussed,agreed} requested promised per asked_for',
    below: 'below following follows inline above pasted',
    elsewhere:
      'link{,s} website site drive dropbox sharepoint folder directory server portal wiki intranet uploaded posted online download repository repo github desk courier fedex hard_copy google_doc{,s} slack teams whatsapp post jira confluence docusign onedrive wetransfer {calendar,meeting}_invite noticeboard hard_copies moodle blackboard trello figma gerrit bugzilla letterbox dhl {bug,issue}_tracker pastebin',
    message: 'email{,s} e_mail{,s} mail message{,s} note thread',
    abbreviation: 'mr mrs ms dr prof st approx incl excl vs ref inv acct dept',
    detail:
      'address number phone thing idea{,s} question{,s} deal problem reason thought{,s} answer password code example news situation hoping reminder wishes regards love hugs tip update_on',
    general: 'always usually often sometimes any every how_to automatically button feature users click means',
    ask: 'what why how where which who anything',
    I: 'i we im ive i_m we_re i_am we_are i_ve we_ve i_have we_have',
    me: 'me us',
    my: 'my our mine ours',
    you: 'you u',
    your: 'your yours',
    they: 'he she they his her their him them someone',
    this: 'this these',
    link: 'url',
    it: 'it that those everything',
    the: 'the',
    a: 'a an some two three both all each other another more',
    be: 'is are be s',
    was: 'was were been had',
    have: 'have has',
    to: 'to',
    in: 'in on at',
    for: 'for',
    with: 'with',
    and: 'and also as_well_as along_with together_with plus',
    but: 'but however although though',
    so: 'so because since as_{i,it}',
    shows:
      'shows contains containing summarizes summarises outlines outlining describes explains illustrates reflects reflecting covers fixes adds implements showing removes corrects solves enables avoids improves demonstrates reproduces',
    thisMail: '{this,my}_{email,e_mail,mail,message} this_note',
    day: 'monday tuesday wednesday thursday friday saturday sunday weekend morning afternoon',
    of: 'of from about between through over during into by regarding concerning',
    attaching: 'attaching~ enclosing~ reattaching reattached',
    plain:
      've do go am take ten under end give ring most set lunch data man care till van vet mate hit listen minute level program disk promise face starter material transmit imagine blanket extras merge men min scanning finder schema precedent super pardon tanker harmed stale pride as know or can up out let get time call like there meeting today one information week just back may only think going work working make could day contact group help office still sure well wanted being off did use issues very than discuss after available first year business few done before company asked down change people able month put then date team much come point together days way around possible update getting keep order does same place price right issue name might long probably its left everyone something meet part talk hope best else case many called doing start things really such free say better move project cost night anyone couple pay short weeks different coming ready run too tell job home found leave little early money far hour hear lot late room notice ok okay yes yeah hi hello hey dear cheers bye happy sounds brilliant wonderful awesome congratulations welcome confirmed dinner coffee keys car train running stuck luck miss birthday size web audio pj p_j ek joins sander segue voila',
  },
  phrases: {
    prefixes: { reply: 're', forward: 'fw fwd' },
    formerly: 'was',
    banners: {
      reply: 'original_{message,email,e_mail,appointment} repl{y,ied}_message',
      forward: '{,begin_}forwarded_message forwarded_by',
      end: 'end_{,of_}forwarded_message',
    },
    fields: { from: 'from', to: 'to', copy: 'cc bcc reply_to', date: 'date', sent: 'sent', subject: 'subject' },
    sentBy: 'sent_by',
    wrote: 'wrote writes quoth quoting',
    said: 'said says written',
    onDate: 'on at in_{,a_}message',
    omissions: '{,big_}snip{,ped} sic cut',
    greetings: 'hi hello hey dear good_{morning,afternoon,evening}',
    signOffs:
      '{,best_,kind_,kindest_,warm_,warmest_,with_best_,with_kind_,thanks_,thanks_and_}regards best{,_wishes} all_the_best {,many_}thanks thanks_{again,so_much} thank_you{,_very_much} cheers {,yours_}sincerely sincerely_yours yours{,_truly,_faithfully} warmly respectfully br',
    postscripts: 'ps pps nb btw oh_and one_more_thing',
    clientNotes: 'sent_{from,via,with,using} get_outlook_for',
    devices:
      '{,smart}phone iphone* ip{a,o}d* android* ios mobile mail_for {yahoo,proton}_mail gmail outlook blackberry galaxy samsung huawei',
    legal: {
      thisMessage: 'this_{,electronic_,internet_}{email,e_mail,message,communication,transmission}*',
      confidential: 'confiden{t,c}* privileg* proprietary protected_health_information',
      addressee:
        'intended_{,only_,solely_,exclusively_}{recipient*,for_the} addressee* named_recipient* sole_use not_entitled_to',
      inError: 'in_error by_mistake if_you_are_not_the notify_the_sender',
      forbidden: 'prohibited forbidden unauthori{s,z}ed unlawful* dissemination',
      anyFiles:
        '{any,all,its}_{attachment*,file,files,documents,attached} anything_attached files_transmitted {email,mail,message}_{and,or}_{attachments,attached,the_attached} including_{attachments,attached} {attached_documents,attached_files,attachments}_{if_any,may_contain}',
      liability: 'virus* liability before_printing',
    },
    legalTitles: '{,legal_,email_,e_mail_}disclaimer confidentiality_{notice,note,statement} legal_notice',
    listFooters:
      'mailing_list you_received_this_message_because_you_are_subscribed to_unsubscribe this_{email,e_mail,mail,message}_has_been_{checked,scanned}_for_viruses',
    enclosures: 'attachment{,s} enclosure{,s} enc{,l,s,ls}',
    handsOver:
      '{attach,enclos}ing {i,we,i_ve,we_ve,i_have,we_have}_{,also_,now_}{attach*,enclos*} {see,find}_{,the_}{attach*,enclosed} {is,are,s}_{attached,enclosed} {attached,enclosed}_{is,are,please} here_{s,is,are}_{the,my,our,your} here_{it_is,they_are} pfa',
    attached: 'attached enclosed',
    personal:
      'i_{ve,m,am,have} here_{s,is,are,you} {sending,forwarding}_{you,the,over} as_promised by_the_way the_attached attached_{a,as,for,here,my,of,the,you}',
    standing: 'subject_to_our are_{valid,drafts,subject} we_{,will_}never',
    terms:
      '{terms,conditions}_of_{business,sale,trade,service} terms_and_conditions standard_{terms,conditions} privacy_{notice,policy} !{new,updated,your,and,and_our}_terms',
    always: '{all,every}_{order*,quot*} every_invoice all_{sales,goods,work,business} subject_to_{our,the}',
    addressing: 'please you your as_{requested,discussed,agreed}',
    linking: 'which {,which_}{is,are}',
    answersInQuote:
      'in_{red,blue,green,purple,orange,pink,yellow,brown,colour,color,bold,caps,capitals,upper_case} {red,blue,green,purple,coloured,colored}_{text,font} {answers,responses,replies,comments}_{,are_}{below,inline} {are,comments,answers}_{marked,prefixed} your_questions_below',
    pointsBelow: 'see_below inline highlighted {answer,response,reply,comment,note,notes,notes_are}_below',
    requests: 'send !{will,ll}_send share provide',
    courtesies: 'how_are_you hope_you',
    tasks: 'you_{,please_}{sign,fill}',
    done: 'done signed completed filled',
    assents: 'yes attached !attached_{is,are}',
    imageLabels: 'image cid inline_image',
    fileTraces:
      'automatically_generated may_be_incorrect alternative_{html,text} see_attached_file embedded_image_moved_to_file',
    logos: 'logo* banner*',
    screenshots: 'screenshot screen_shot img',
    slips: 'forgot* !forgot_to_{mention,say} i_forget {,wh}oo{,o,oo}ps {now,this_time}_with missing_attach*',
  },
};
