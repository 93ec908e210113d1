// Written by `npm run generate` from openapi/. Do not edit.

export interface paths {
    "/token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a session for a program
         * @description The key works alone, as a Bearer token. It ends after two idle hours.
         */
        post: operations["createToken"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/json/doCheckLogin.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a session for a browser
         * @description The key works only together with the HttpOnly cookie that this call sets.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/doLogout.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this session */
        post: operations["signOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/getUserBaseInfo.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who is signed in, and what she holds */
        post: operations["getUserBaseInfo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/menu/my/1.6.1": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's menu and permissions */
        get: operations["getMyMenu"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/dic/get": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * One dictionary's options
         * @description Public, since pages that need no session have selects too.
         */
        get: operations["getDictionary"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/dic/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The names of the dictionaries */
        get: operations["listDictionaries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/dic/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Every dictionary with its options */
        get: operations["getDictionaryTree"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysLogService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who did what, and when */
        post: operations["listLog"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/auditService/run.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Recompute every balance and invariant
         * @description The same checks as `rattan audit`, which cannot open a served embedded database.
         */
        post: operations["runAudit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/backupService/download.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The whole database as one file
         * @description The same file as `rattan backup` writes, which cannot open a served embedded database.
         */
        post: operations["downloadBackup"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/noticeService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's notices */
        post: operations["listNotices"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/noticeService/updateReadStatus.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark notices as read */
        post: operations["markNoticesRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bulletinApiService/getNewList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The bulletins that are on show */
        post: operations["listBulletins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bulletinApiService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One bulletin that is on show */
        post: operations["getBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bulletinApiService/updateReadStatus.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark bulletins as read */
        post: operations["markBulletinsRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/badgeService/getCounts.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What waits for the caller, counted for the menu */
        post: operations["getBadges"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every bulletin, in any state */
        post: operations["listAllBulletins"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A bulletin to edit */
        post: operations["getBulletinForm"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/preview.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A bulletin as members would read it */
        post: operations["previewBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a draft, or replace a bulletin
         * @description A published bulletin stays published, and members see the change at once.
         */
        post: operations["saveBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/publish.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Show a bulletin to members, now or from its start */
        post: operations["publishBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/withdraw.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a published bulletin away from members */
        post: operations["withdrawBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/bulletinService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a draft or a withdrawn bulletin */
        post: operations["deleteBulletin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/failedEmailService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The emails of notices that have failed */
        post: operations["listFailedEmails"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/failedEmailService/resend.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Try emails that were given up again, from the start */
        post: operations["resendEmails"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/failedEmailService/dismiss.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Forget emails that were given up */
        post: operations["dismissEmails"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's collection accounts */
        post: operations["listCollectionAccounts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/addBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The terms of adding an account */
        post: operations["getCollectionAccountTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a collection account */
        post: operations["addCollectionAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One of the caller's collection accounts */
        post: operations["getCollectionAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a collection account's details
         * @description Withdrawals already applied for keep the details that they were made with.
         */
        post: operations["updateCollectionAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/bankinfoService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a collection account */
        post: operations["deleteCollectionAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyPayApiService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the caller may withdraw now */
        post: operations["getWithdrawalTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyPayApiService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply to withdraw bonus points
         * @description The points are held until an administrator decides, or the caller cancels.
         */
        post: operations["applyForWithdrawal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyPayApiService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's withdrawals */
        post: operations["listWithdrawals"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyPayApiService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One of the caller's withdrawals */
        post: operations["getWithdrawal"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/rewardLogService/getQueryCondition.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the caller's movements can be filtered by */
        post: operations["getMovementFilters"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/rewardLogService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Every movement of the caller's points
         * @description Held points leave on applying, and come back unless the application is approved.
         */
        post: operations["listMovements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/upload": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture
         * @description JPEG, PNG, GIF, WebP or AVIF, of at most 10 MB and 50 megapixels.
         */
        post: operations["uploadImage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/uploadFile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload an attachment
         * @description A document, a picture, a video or plain text, of at most 20 MB.
         */
        post: operations["uploadFile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file/menu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The folders that the caller keeps */
        get: operations["getFileFolders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The files that the caller keeps */
        get: operations["listFiles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file/delete": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete files */
        post: operations["deleteFiles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file/private/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * A private file
         * @description For its owner, and for those who hold `admin.file.read`.
         */
        get: operations["getPrivateFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/file/public/{key}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A file of the media library */
        get: operations["getPublicFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/ver": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The application's version */
        get: operations["getDemoVersion"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/page": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invented goods */
        get: operations["listDemoProducts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/product": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** One of the invented goods */
        get: operations["getDemoProduct"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The goods as tree rows */
        get: operations["listDemoCategories"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/menu": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The goods as a tree of options */
        get: operations["getDemoMenu"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/status": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Succeeds, or refuses on request */
        get: operations["getDemoStatus"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/post": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Echo any object, sent by PUT */
        put: operations["putDemo"];
        /** Echo any object */
        post: operations["postDemo"];
        /** Echo an ID, sent by DELETE */
        delete: operations["deleteDemo"];
        options?: never;
        head?: never;
        /** Echo any object, sent by PATCH */
        patch: operations["patchDemo"];
        trace?: never;
    };
    "/demo/checkName": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether a name is free */
        get: operations["checkDemoName"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/sendCode": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Stand in for sending a one-time code */
        post: operations["sendDemoCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/download": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A small file to download */
        get: operations["downloadDemoPrices"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/demo/sales": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Invented sales, for a report */
        get: operations["getDemoSales"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fileExport": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Any page's list as a file
         * @description The list's own operation is called as the caller, so its permission and rules apply.
         */
        get: operations["exportList"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/core/reportCoreService/create": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A report's definition */
        post: operations["getReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/core/reportCoreService/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A report's figures */
        post: operations["queryReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/core/reportCoreService/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A report's table as a file */
        post: operations["exportReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/getPageList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every page, and whether it has been changed */
        post: operations["listPages"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/getOperations.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The operations that a new page can start from */
        post: operations["getStartingPoints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/createPage.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a draft from an operation */
        post: operations["createPage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/publishPage.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish the saved draft */
        post: operations["publishPage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/discardDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Throw the draft away */
        post: operations["discardPageDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/resetPage.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Return to the default, or remove a page that has none */
        post: operations["resetPage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/getPage.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A page to edit */
        post: operations["getPageDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/checkPage.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check and compile a page that is being typed */
        post: operations["checkPage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/saveDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Save a draft, whether or not it passes the check */
        post: operations["savePageDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/getVocabulary.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The names that a page can use */
        post: operations["getPageVocabulary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/mockCall.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Answer a call of the preview with invented data
         * @description No handler runs and nothing is stored. The `earlier` writes are played to fresh mocks first, so any server gives the same answer.
         */
        post: operations["mockCall"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/getVersionList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every publication of a page */
        post: operations["listPageVersions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/compareVersions.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Two versions of a page, each as one text
         * @description Version 0 is the default. A side that is left out is what is being served.
         */
        post: operations["comparePageVersions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/studioService/rollBack.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish an earlier version again */
        post: operations["rollBackPage"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/getMenuList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The whole menu, for editing */
        post: operations["getMenuList"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a menu item can refer to */
        post: operations["getMenuTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an item, or with an ID change one */
        post: operations["saveMenuItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/move.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Swap an item with its neighbour */
        post: operations["moveMenuItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove an item that was added */
        post: operations["deleteMenuItem"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysMenuService/reset.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Return a built-in item, or with no ID the whole menu, to its default */
        post: operations["resetMenu"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every dictionary, and what may be changed in it */
        post: operations["listDictionariesToEdit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a dictionary, or with a revision describe one anew */
        post: operations["saveDictionary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a dictionary that was added */
        post: operations["deleteDictionary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/getValueList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The values of a dictionary, in every language */
        post: operations["listDictionaryValues"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/saveValue.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a value, or with a revision change one */
        post: operations["saveDictionaryValue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/deleteValue.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a value that was added */
        post: operations["deleteDictionaryValue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sysDictionaryService/resetValue.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Return a built-in value to its default */
        post: operations["resetDictionaryValue"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All members */
        post: operations["searchMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The levels, and whether there is a member yet */
        post: operations["getMemberTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Everything about one member */
        post: operations["getMemberRecord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/getHistory.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A member's joining, moves, level changes and freezes */
        post: operations["listMemberHistory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/getMovements.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every movement of one member's points */
        post: operations["listMemberMovements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/saveFirst.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create the member at the top of both trees */
        post: operations["addFirstMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Correct a member's name and identity
         * @description What is left out stays as it is.
         */
        post: operations["editMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/updateLevel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change a member's level
         * @description It counts for the awards from today, with no package.
         */
        post: operations["setMemberLevel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/updateStatus.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Freeze a member, or make her active again
         * @description A frozen member is signed out, cannot sign in, and earns nothing.
         */
        post: operations["setMemberStatus"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/move.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Move a member to another place
         * @description Her sponsor stays, and the new place is in that sponsor's placement team.
         */
        post: operations["moveMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/updateContact.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change where a member's codes go
         * @description An email that is left out stays. Codes that she was sent before stop working.
         */
        post: operations["setMemberContact"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/memberAdminService/resetPassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a member a new password */
        post: operations["resetMemberPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The staff accounts */
        post: operations["listStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The roles and permissions that the caller may hand out */
        post: operations["getStaffTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create a staff account */
        post: operations["addStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change, disable or enable a staff account
         * @description Not the caller's own, nor one that holds a permission that she lacks.
         */
        post: operations["updateStaff"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/resetPassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give a staff account a new password */
        post: operations["resetStaffPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/staffService/resetSecondFactor.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Clear a staff account's second factor, and give it a new password to enrol with */
        post: operations["resetStaffSecondFactor"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/roleService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The roles */
        post: operations["listRoles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/roleService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Create a role */
        post: operations["addRole"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/roleService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace a role's permissions
         * @description It applies to its holders at once. Nobody changes her own role.
         */
        post: operations["updateRole"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/roleService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a role that nobody has */
        post: operations["deleteRole"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/companyService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The company's settings */
        post: operations["getCompany"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/companyService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace the company's settings
         * @description An order keeps the refund window that it was paid with, whatever becomes of the holidays.
         */
        post: operations["saveCompany"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/companyService/getAgreement.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The members' agreement in each language */
        post: operations["getAgreement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/companyService/updateAgreement.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish a new version of the agreement */
        post: operations["saveAgreement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/siteService/getSiteInfo.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The company's name and logo, and how codes can be sent */
        get: operations["getSiteInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/imageCheckCodeService/produceCheckCode.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A picture of five digits, for a sign-in after three failures */
        get: operations["getImageCode"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/doMobileLogin.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a browser's session with a code from a text message */
        post: operations["signInByMobile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/doAuthLoginOtherAccount.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End this session, and start a browser's session for another account */
        post: operations["switchAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/qrLoginService/getQrCode.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The QR code of a browser's secret, and how far it has got
         * @description The first call with a secret starts its two minutes. Later calls only report.
         */
        post: operations["showQrCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/qrLoginService/doLogin.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Start a browser's session once a phone has confirmed its QR code */
        post: operations["signInByQr"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/qrLoginService/getDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Which browser is behind a QR code */
        post: operations["getQrRequest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/qrLoginService/confirm.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Let the browser behind a QR code into the caller's account */
        post: operations["confirmQrSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/qrLoginService/decline.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Turn a QR code down */
        post: operations["declineQrSignIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/updatePassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the sign-in password, and end all other sessions */
        post: operations["changePassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/updateTransactionPassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the transaction password, and end all other sessions */
        post: operations["changeTransactionPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/doForgetPassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Set a member's forgotten passwords with a one-time code
         * @description An imported member sets her first passwords this way too. Her other sessions end.
         */
        post: operations["resetPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/getSecurityInfo.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the caller's codes go, and whether she has a transaction password */
        get: operations["getSecurity"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sessionService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's live sessions */
        post: operations["listSessions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sessionService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End one of the caller's sessions */
        post: operations["endSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/sessionService/deleteOthers.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End all of the caller's sessions but this one */
        post: operations["endOtherSessions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/sendContactCheckCode.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a one-time code to a new phone or email */
        post: operations["sendContactCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/updatePhone.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the caller's phone, with the code that went to the new one */
        post: operations["changePhone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/updateEmail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the caller's email, with the code that went to the new one */
        post: operations["changeEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/system/outbox/list": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a demo would have sent */
        post: operations["listOutbox"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/userAppService/sendRegisterCheckCode.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a one-time code
         * @description To sign up or in, give `phone`. To reset a password, give `account` and `channel`. The answer
         *     is the same whether or not a member has that phone or account.
         */
        post: operations["sendCheckCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/goRegister.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the registration form starts from */
        post: operations["getRegistrationTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/produceMemberNo.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reserve the number of the next member whom the caller registers */
        post: operations["reserveMemberNo"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/generateParentMember.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a sponsor, and suggest a free place under her */
        post: operations["suggestPlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/changePosition.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The free place at the outer edge of one of a sponsor's areas */
        post: operations["findOuterPlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/validateParentMember.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a placement, and a position under it */
        post: operations["checkPlacement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a member
         * @description The sponsor is the caller or in her team. The placement is the sponsor or in the sponsor's placement team. The bank account becomes her first collection account. With a paid `level`, the caller buys her package in the same transaction.
         */
        post: operations["registerMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/queryMyRegisterMemberList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The members whom the caller registered or invited */
        post: operations["listRegistrations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A member of the caller's team */
        post: operations["getMembership"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/validateMember.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whether a number of the caller's team can be a sponsor or a placement */
        post: operations["validateMember"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/getAccount.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's own details */
        post: operations["getOwnAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the caller's name, nickname or avatar
         * @description What is left out stays, and null clears. Staff have only a name.
         */
        post: operations["updateOwnAccount"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/updateIdentity.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add the caller's ID number, or change its photos or address
         * @description What is left out stays, and null clears. Once set, an ID number is changed only by staff.
         */
        post: operations["updateOwnIdentity"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/updateEnterpriseStatus.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say whether the caller's membership is a company's */
        post: operations["setCompanyFlag"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/getPushSettings.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Which of the caller's notices also go by email */
        post: operations["getPushSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/savePushSettings.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Choose which notices also go by email */
        post: operations["savePushSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/invitationService/getInvitations.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's invite codes and links */
        post: operations["getInvitations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/invitationService/renew.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the caller's invite codes */
        post: operations["renewInvitations"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/invitationService/check.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whose an invite code is */
        post: operations["checkInvitation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/invitationService/goRegister.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The agreement that a visitor accepts by signing up */
        post: operations["getSignUpTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/invitationService/doRegister.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join with an invite code
         * @description She joins at the entry level, at the outer edge of the area that the invitation names. The `code` is the one sent to her phone for the purpose `register`.
         */
        post: operations["signUp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyOrderCenterService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Whether the caller may apply to be a service center */
        post: operations["getCenterTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyOrderCenterService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply to be a service center
         * @description The number is hers from now on, unless the application is rejected or withdrawn.
         */
        post: operations["applyForCenter"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyOrderCenterService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's applications to be a service center */
        post: operations["listCenterApplications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applyOrderCenterService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw a pending application, and free its number */
        post: operations["withdrawCenterApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/conectChartService/showMemberChart.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A member of the caller's placement team, and her places
         * @description Without `memberNo`, the caller. A number outside her team answers like a missing one.
         */
        post: operations["getPlacementChart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/getTeamTreeStruct.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A member of the caller's sponsor team, and whom she sponsored
         * @description Without `memberNo`, the caller. A number outside her team answers like a missing one.
         */
        post: operations["getSponsorChart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerApiService/getTeamList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's team */
        post: operations["listTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerQueryService/initQuery.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The areas and team sizes of a member of the caller's team
         * @description Without `memberNo`, the caller. A number outside her team answers like a missing one.
         */
        post: operations["getTeamSummary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/customerQueryService/queryResult.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the caller's areas gained between two days */
        post: operations["getTeamGrowth"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/teamService/showMemberChart.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Any member, and her places */
        post: operations["getAnyPlacementChart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/teamService/getTeamTreeStruct.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Any member, and whom she sponsored */
        post: operations["getAnySponsorChart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/teamService/getTeamList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Any member's team */
        post: operations["listAnyTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/teamService/initQuery.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Any member's areas and team sizes */
        post: operations["getAnyTeamSummary"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/fileImport": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a file of members, and start its dry run
         * @description CSV or xlsx, of at most 20 MB and 100,000 rows.
         */
        post: operations["uploadImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/getTemplate.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An empty workbook with every column of an import */
        get: operations["getImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The imports so far */
        post: operations["listImports"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One import, with its progress */
        post: operations["getImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/getProblems.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a dry run found, by row and column */
        post: operations["listImportProblems"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/confirm.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Import every row of a file whose dry run found no problem
         * @description The file is checked once more, and then imported whole or not at all.
         */
        post: operations["confirmImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/importService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a file that is not to be imported */
        post: operations["discardImport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's delivery addresses */
        post: operations["listAddresses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The terms of adding an address */
        post: operations["getAddressTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a delivery address
         * @description A member's first address is her default.
         */
        post: operations["addAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/lookup.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One of the caller's addresses */
        post: operations["getAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace an address
         * @description Orders keep the address that they were made with. The default stays so until another is chosen.
         */
        post: operations["updateAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/setDefault.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make an address the default */
        post: operations["setDefaultAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryAddressService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete an address */
        post: operations["deleteAddress"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/placeService/getCities.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A state's cities */
        post: operations["listCities"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/placeService/getDistricts.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A state's districts */
        post: operations["listDistricts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/placeService/checkPostcode.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check that a postcode is one of a state's */
        post: operations["checkPostcode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/homeApiService/getHomeData.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the shop has to offer */
        post: operations["getShopHome"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/goodsService/getGoodsList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The goods on sale */
        post: operations["listGoods"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/goodsService/getGoodsDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One product, as a buyer sees it */
        post: operations["getGoods"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingService/getShoppingCartRecords.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's whole cart */
        post: operations["getCart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's cart, a page at a time */
        post: operations["listCartLines"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingCartService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The terms of buying a variant */
        post: operations["getCartTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingCartService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Put goods in the cart
         * @description The quantity is added to the variant's line, which becomes selected. Nothing is reserved.
         */
        post: operations["addToCart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingCartService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set a line's quantity */
        post: operations["updateCartLine"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingCartService/select.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Select lines, or unselect them */
        post: operations["selectCartLines"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/shoppingCartService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take lines out of the cart
         * @description A line that is not in the caller's cart is passed over.
         */
        post: operations["deleteCartLines"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/productService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** All products, or all packages */
        post: operations["listProducts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/productService/lookup.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A product to edit */
        post: operations["getProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/productService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add a product, or replace one
         * @description A variant that is left out is erased, or withdrawn if it has been ordered. Stock is not changed here.
         */
        post: operations["saveProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/productService/setOnSale.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put a product on sale, or withdraw it */
        post: operations["setProductOnSale"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/productService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Erase a product that was never ordered */
        post: operations["deleteProduct"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/categoryService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The shop's categories */
        post: operations["listCategories"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/categoryService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a category, or replace one */
        post: operations["saveCategory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/categoryService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete an empty category */
        post: operations["deleteCategory"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/freightService/lookup.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The standard freight */
        post: operations["getFreight"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/freightService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Set the standard freight */
        post: operations["saveFreight"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/stockService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Each variant's stock */
        post: operations["listStock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/stockService/lookup.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One variant's stock */
        post: operations["getStock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/stockService/adjust.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Add to a variant's stock, or take from it
         * @description It names a change and not a result, so what buyers took meanwhile stays taken.
         */
        post: operations["adjustStock"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/stockService/getMovementList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How a variant's stock came about */
        post: operations["listStockMovements"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/settleOrderService/goSettle.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Price the selected lines of the cart, or one product */
        post: operations["getSettlement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/settleOrderService/checkTraderPassword.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check the caller's transaction password
         * @description A wrong one counts as a try. A call that spends points checks the password again by itself.
         */
        post: operations["checkTransactionPassword"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/settleOrderService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Place an order, and pay it unless `payLater` is set
         * @description Its stock is reserved. If the payment fails, the call still succeeds: the order stays unpaid, and `payFailure` says why.
         */
        post: operations["placeOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payService/doGeneratePayOrder.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What an unpaid order costs, and the ways to pay it */
        post: operations["getPayOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payService/confirmPay.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pay an unpaid order, at the prices that it was placed with */
        post: operations["payOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/settleOrderService/applyUpgrade.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The levels that a member can upgrade to, and the price of the chosen goods */
        post: operations["getUpgradeTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/settleOrderService/saveApplyUpgrade.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply for an upgrade, for oneself or as a service center for another
         * @description The shopping points are held and the goods reserved until an administrator decides.
         */
        post: operations["applyForUpgrade"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderPlusService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The orders of the caller, and those that she paid for others
         * @description An order that she has deleted is found only by its number.
         */
        post: operations["listOrders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderPlusService/lookup.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * One order
         * @description It opens for its member, for whoever paid it, and for staff with `admin.order.read`.
         */
        post: operations["getOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderPlusService/cancel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel an unpaid order, and free its stock */
        post: operations["cancelOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderPlusService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Hide a finished order from the caller's list */
        post: operations["deleteOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderPlusService/applyRefund.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Apply for the refund of a whole order
         * @description Within the refund window it is in full, whenever it is decided. After that it is a buy-back.
         */
        post: operations["applyForRefund"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryService/confirmReceivedGoods.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Say that the goods have arrived */
        post: operations["confirmReceipt"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/deliveryService/getExpressTrack.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** An order's courier, number and tracking events */
        post: operations["getTracking"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every member's orders */
        post: operations["listAllOrders"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/ship.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Ship a paid order, and tell its member */
        post: operations["shipOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/updateShipment.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Correct a shipped order's courier or number */
        post: operations["correctShipment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/addTrack.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a tracking event to a shipped order */
        post: operations["addTrackingEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/deleteTrack.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Remove a tracking event that is wrong */
        post: operations["removeTrackingEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/restock.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put the goods of a shipped and refunded order back into stock */
        post: operations["restockOrder"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/importShipments.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ship orders and add tracking events from a CSV or xlsx file
         * @description If any row has a problem, nothing is imported. A file may repeat what an earlier one said.
         */
        post: operations["importShipments"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/orderAdminService/shipmentTemplate.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** An empty workbook for `importShipments` */
        get: operations["downloadShipmentTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/mallSettingService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The mall's settings */
        post: operations["getMallSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/mallSettingService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the mall's settings
         * @description An order that is already paid keeps its refund window.
         */
        post: operations["changeMallSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The applications of every kind that the caller may decide */
        post: operations["listApplications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** An application, with the facts of its kind */
        post: operations["getApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/approve.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve a pending application
         * @description The caller also needs the permission of its kind, and must not be its applicant.
         */
        post: operations["approveApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/reject.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Reject a pending application, and return any held points */
        post: operations["rejectApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/viewSelection.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a decision on several applications covers */
        post: operations["getApplicationSelection"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/approveMany.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Approve several applications
         * @description Each succeeds or is refused by itself.
         */
        post: operations["approveApplications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/approvalService/rejectMany.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reject several applications for one reason
         * @description Each succeeds or is refused by itself.
         */
        post: operations["rejectApplications"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applicationService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The state of one of the caller's applications */
        post: operations["getOwnApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/applicationService/cancel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Cancel a pending application of any kind, and get any held points back */
        post: operations["cancelApplication"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/rewardLogService/getWallet.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's points and limits */
        post: operations["getWallet"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/transferPointsApiService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the caller may transfer now, and to whom */
        post: operations["getTransferTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/transferPointsApiService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Transfer points to another member
         * @description It is final at once. Any fee comes out of the points that are sent.
         */
        post: operations["sendTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/transferPointsApiService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The transfers that the caller sent */
        post: operations["listTransfersOut"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/transferPointsApiService/json/getTranInDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The transfers that the caller received */
        post: operations["listTransfersIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/custBaseService/getCustInfo.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who has a member number */
        post: operations["getRecipient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/switchPointsApiService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the caller may convert now */
        post: operations["getConversionTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/switchPointsApiService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Convert between bonus and order points, one for one
         * @description Both directions count toward one daily cap.
         */
        post: operations["convertPoints"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/switchPointsApiService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's conversions */
        post: operations["listConversions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/remittanceService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Where to pay, and what a remittance may buy */
        post: operations["getRemittanceTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/remittanceService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report a bank transfer to the company's account
         * @description The points are credited when an administrator approves it.
         */
        post: operations["reportRemittance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/remittanceService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's remittances */
        post: operations["listRemittances"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the next batch would hold */
        post: operations["getNextPayoutBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put the waiting payouts into a batch, and make its file */
        post: operations["createPayoutBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The payout batches */
        post: operations["listPayoutBatches"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One payout batch */
        post: operations["getPayoutBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/download.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A batch's file for the bank */
        post: operations["downloadPayoutBatch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/markPaid.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a batch's unsettled payouts as paid */
        post: operations["markPayoutBatchPaid"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutBatchService/markFailed.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark a batch's unsettled payouts as failed, and return their points */
        post: operations["markPayoutBatchFailed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Approved withdrawals, and how far their payment is */
        post: operations["listPayouts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One payout */
        post: operations["getPayout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/payoutService/markFailed.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark one payout as failed, and return its points and fee */
        post: operations["markPayoutFailed"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The terms of a grant or correction */
        post: operations["getGrantTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Grant points to a member, or take some back */
        post: operations["requestGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Grants and corrections */
        post: operations["listGrants"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/viewDetail.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** One grant or correction */
        post: operations["getGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/confirm.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Confirm another administrator's pending grant */
        post: operations["confirmGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/grantService/decline.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Drop a pending grant */
        post: operations["declineGrant"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/walletRuleService/getBean.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The rules of withdrawals, transfers, conversions and grants */
        post: operations["getWalletRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/walletRuleService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Change the wallet's rules
         * @description What has been applied for keeps the rates that it was made with.
         */
        post: operations["saveWalletRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/currencyService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The currencies */
        post: operations["listCurrencies"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/currencyService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add a currency that remittances may be made in */
        post: operations["addCurrency"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/currencyService/update.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change a currency's name and rate */
        post: operations["updateCurrency"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/currencyService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete a currency other than the Ringgit */
        post: operations["deleteCurrency"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/awardService/getStanding.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What a member owes, and how far awards are worked out */
        post: operations["getAwardStanding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/awardService/getDayList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The days on which a member had awards */
        post: operations["listAwardDays"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/awardService/getDay.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How one day's awards were paid out */
        post: operations["getAwardDay"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/awardService/getLineList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Award lines, each with its explanation */
        post: operations["listAwardLines"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/planService/getPlan.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * A version of the plan, in words
         * @description By default, the one in force. Only with `admin.plan.edit` can one be read that has not been in force.
         */
        post: operations["getPlan"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/getVersionList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every published version */
        post: operations["listPlanVersions"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/getDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The draft, and what it would change */
        post: operations["getPlanDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/saveDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the draft */
        post: operations["savePlanDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/discardDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Discard the draft */
        post: operations["discardPlanDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/restoreVersion.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Replace the draft with a version's settings */
        post: operations["restorePlanVersion"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/tryDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replay closed days under the plan in force and under the draft
         * @description It changes nothing. The range has at most 366 days, and by default is the last 90 closed days. A server works on one replay at a time.
         */
        post: operations["tryPlanDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/planService/publishDraft.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Publish the draft as a new version */
        post: operations["publishPlanDraft"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/closeService/getStatus.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** How the daily close stands */
        post: operations["getCloseStatus"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/closeService/preview.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What the next close would pay */
        post: operations["previewNextClose"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/closeService/start.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close the finished days now */
        post: operations["startClose"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/closeService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The closed days */
        post: operations["listCloses"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/dashboardService/getAttention.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** What needs the caller's attention */
        post: operations["getAttention"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/dashboardService/getOwnResults.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's recent income and her areas' volumes */
        post: operations["getOwnResults"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dashboardService/getWaitingWork.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * The work that waits for the caller, as a member of staff
         * @description A count is null unless she holds the permissions to do that work.
         */
        post: operations["getWaitingWork"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dashboardService/getCompanyResults.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The company's sales, new members and payout ratio */
        post: operations["getCompanyResults"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/dashboardService/getPointsOutstanding.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The points that all members hold */
        post: operations["getPointsOutstanding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/fmOrderStatService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The performance report’s definition and date presets */
        post: operations["initPerformanceReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/fmOrderStatService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Orders by kind and volume by area, per day */
        post: operations["getPerformanceReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/fmRewardStatService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The income report’s definition and date presets */
        post: operations["initIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/fmRewardStatService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Income per award, and what came off it */
        post: operations["getIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/fmRewardStatService/exportExcel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The income report as a workbook */
        post: operations["exportIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/dayRewardStatService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The daily income report’s definition and date presets */
        post: operations["initDailyIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/dayRewardStatService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Each award per day */
        post: operations["getDailyIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/chartAnalysisService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The analysis report’s definition and date presets */
        post: operations["initAnalysisReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/chartAnalysisService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Indicators by day, week or month */
        post: operations["getAnalysisReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/rankingStatService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The ranking report’s definition and date presets */
        post: operations["initRankingReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/rankingStatService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The hundred best by income, sales or team growth */
        post: operations["getRankingReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/countryStatService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The region report’s definition and date presets */
        post: operations["initRegionReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/countryStatService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Members and sales by country and state */
        post: operations["getRegionReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/countryStatService/exportExcel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The region report as a workbook */
        post: operations["exportRegionReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/everydayTaxService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The tax report’s definition and date presets */
        post: operations["initTaxReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/everydayTaxService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Gross and tax withheld, per day */
        post: operations["getTaxReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/welfareAwardsBillService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The welfare report’s definition and date presets */
        post: operations["initWelfareReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/welfareAwardsBillService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Welfare pools per month and level */
        post: operations["getWelfareReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/yearIncomeReportService/init.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The yearly income report’s definition and date presets */
        post: operations["initYearlyIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/yearIncomeReportService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Income per month, with each year’s total */
        post: operations["getYearlyIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/yearIncomeReportService/exportExcel.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The yearly income report as a workbook */
        post: operations["exportYearlyIncomeReport"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/welfareAwardsBillService/getAwardList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Each welfare award that was paid */
        post: operations["listWelfareAwards"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/yearIncomeReportService/getStatement.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A member’s income of one calendar year */
        post: operations["getYearStatement"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/reportService/getReportableList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The members whose year’s income is above the CP58 threshold */
        post: operations["listReportableMembers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/reportService/getEarnerList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Who earned on one day */
        post: operations["listDayEarners"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/reportService/getSettings.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The CP58 threshold */
        post: operations["getReportSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/reportService/saveSettings.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Changes the CP58 threshold */
        post: operations["saveReportSettings"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/add.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The problem types, and whether the caller may send more feedback */
        post: operations["getFeedbackTerms"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a problem or a suggestion to the staff */
        post: operations["sendFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The caller's feedback, with its replies */
        post: operations["listOwnFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/withdraw.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw one's own feedback while it is open */
        post: operations["withdrawFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/getInbox.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Every member's feedback */
        post: operations["listFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/reply.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Reply to feedback
         * @description The member gets a notice. A further reply stands after the earlier ones.
         */
        post: operations["replyToFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/feedbackService/close.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Close open feedback without a reply */
        post: operations["closeFeedback"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/getDataList.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The apps that may sign calls */
        post: operations["listClients"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/save.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add an app */
        post: operations["addClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/rename.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Rename an app */
        post: operations["renameClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/renewSecret.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Give an app a new secret
         * @description Calls that are signed with the old one are refused.
         */
        post: operations["renewClientSecret"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/setEnabled.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Disable or enable an app */
        post: operations["setClientEnabled"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/app/clientService/delete.do": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Delete an app */
        post: operations["deleteClient"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /**
         * @description A member number or a staff account. Case and character width do not matter.
         * @example M100001
         */
        Account: string;
        /** Format: password */
        Password: string;
        /** @description For staff, except in demo mode, the six digits from their authenticator app. */
        Totp: string;
        Refusal: {
            /**
             * @description -100 is "not signed in", and -200 is "session expired".
             * @enum {integer}
             */
            code: 0 | -100 | -200;
            /**
             * @description A stable key.
             * @example errors.notFound
             */
            error: string;
            /** @description In the caller's language. */
            message: string;
            /** @description A message for each field at fault, by its dotted path. */
            fields?: {
                [key: string]: string;
            };
            data: null;
        };
        Session: {
            sessionKey: string;
            /** @example M100001 */
            loginId: string;
        };
        /** @description The key of an image code, and the digits in its picture. */
        ImageAnswer: {
            key: string;
            text: string;
        };
        /** @description Lasts 24 hours. Otherwise it ends with the browser or two idle hours. */
        Remember: boolean;
        /** @example M100001 */
        MemberNo: string;
        /** @description Points by kind. */
        Balances: {
            /** Format: points */
            bonus: number;
            /** Format: points */
            order: number;
            /** Format: points */
            shopping: number;
            /** Format: points */
            consumption: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            declaration: number;
            /** Format: points */
            voucher: number;
            /** Format: points */
            advertising: number;
        };
        User: {
            /** @example M100001 */
            loginId: string;
            /** @example member */
            role: string;
            permissions: string[];
            /** @example Nur Aisyah Rahman */
            infoName: string;
            infoNumber: components["schemas"]["MemberNo"];
            /** @description The address of her picture. */
            infoImg: string | null;
            /**
             * @description Her level, in the caller's language. Staff have none.
             * @example Gold
             */
            infoLevel: string | null;
            /** @description Her welfare level. */
            teamLevelName: string | null;
            /** @description The code that invites somebody into her left area, if she has one. */
            inviteCode: string | null;
            balances: components["schemas"]["Balances"];
            held: components["schemas"]["Balances"];
            unreadNotices: number;
        };
        MenuItem: {
            /** @example withdrawal */
            name: string;
            /** @description The route, or the address of a link. */
            path: string;
            /** @description The page, or the address of an iframe. */
            page?: string | null;
            children?: components["schemas"]["MenuItem"][];
            meta: {
                /** @description In the caller's language. */
                title: string;
                titleKey?: string;
                icon?: string | null;
                /** @enum {string} */
                type: "menu" | "link" | "iframe";
                /** @description Has a route but no entry in the menu. */
                hidden: boolean;
                /** @description Its tab is always open. */
                affix: boolean;
                /** @description Has a place in the phone's bottom bar. */
                bar?: boolean;
            };
        };
        Option: {
            value: string | number | boolean;
            label: string;
            /** @enum {string} */
            tone?: "neutral" | "info" | "success" | "warning" | "danger";
            children?: components["schemas"]["Option"][];
        };
        Dictionary: {
            /** @example pointKind */
            name: string;
            options: components["schemas"]["Option"][];
        };
        /** @default 1 */
        Page: number;
        /** @default 20 */
        PageSize: number;
        /** @enum {string} */
        Order: "ascending" | "descending";
        DictionaryRow: {
            /** @example pointKind */
            name: string;
            optionCount: number;
        };
        /** @description The number of rows on all pages. */
        Total: number;
        /**
         * @description A group of actions.
         * @enum {string}
         */
        LogTopic: "signIns" | "approvals" | "grants" | "money" | "people" | "mall" | "settings" | "contact" | "exports" | "other";
        /** @enum {string} */
        LogAction: "signedIn" | "signInFailed" | "transactionPasswordFailed" | "signedOut" | "userCreated" | "pointsGranted" | "collectionAccountAdded" | "collectionAccountChanged" | "collectionAccountDeleted" | "applied" | "approved" | "rejected" | "cancelled" | "filePublished" | "fileDeleted" | "bulletinSaved" | "bulletinPublished" | "bulletinWithdrawn" | "bulletinDeleted" | "draftSaved" | "draftDiscarded" | "pagePublished" | "pageRolledBack" | "pageReset" | "menuChanged" | "menuReset" | "dictionaryChanged" | "memberEdited" | "levelChanged" | "memberFrozen" | "memberUnfrozen" | "memberMoved" | "contactSetByStaff" | "passwordResetByStaff" | "staffChanged" | "roleSaved" | "roleDeleted" | "companyChanged" | "agreementChanged" | "sessionsEnded" | "phoneChanged" | "emailChanged" | "secondFactorEnrolled" | "passwordSet" | "transactionPasswordSet" | "secondFactorReset" | "renamed" | "identityChanged" | "membersImported" | "productSaved" | "productPutOnSale" | "productWithdrawn" | "productDeleted" | "categorySaved" | "categoryDeleted" | "stockAdjusted" | "freightChanged" | "orderShipped" | "shipmentCorrected" | "orderRestocked" | "mallSettingsChanged" | "pointsTransferred" | "pointsConverted" | "grantRequested" | "grantDeclined" | "payoutBatchCreated" | "payoutBatchPaid" | "payoutFailed" | "walletRuleChanged" | "grantThresholdChanged" | "currencySaved" | "currencyDeleted" | "planDraftSaved" | "planDraftDiscarded" | "planPublished" | "exported" | "payoutFileDownloaded" | "trackingAdded" | "trackingRemoved" | "shipmentsImported" | "importUploaded" | "importConfirmed" | "importDiscarded" | "feedbackReplied" | "feedbackClosed" | "clientAdded" | "clientChanged" | "clientSecretRenewed" | "clientDeleted" | "otherStaffAction" | "closeStarted" | "reportThresholdChanged" | "backupDownloaded";
        /**
         * Format: date
         * @description The first day, in Kuala Lumpur.
         * @example 2026-01-01
         */
        From: string;
        /**
         * Format: date
         * @description The last day, in Kuala Lumpur.
         * @example 2026-12-31
         */
        To: string;
        /** Format: date-time */
        Instant: string;
        LogLine: {
            id: number;
            /** @description What else it records, in words. */
            details?: string;
            at: components["schemas"]["Instant"];
            /**
             * @description An account. Null for the server itself and for a visitor.
             * @example admin
             */
            actor: string | null;
            /** @example Farid Osman */
            actorName: string | null;
            action: components["schemas"]["LogAction"];
            /**
             * @description What it was done to.
             * @example W10000012
             */
            subject: string;
            /** @example 203.0.113.7 */
            address: string | null;
        };
        AuditCheck: {
            /** @enum {string} */
            check: "postings" | "balances" | "runningBalances" | "holds" | "applications" | "withdrawals" | "treeLinks" | "stock" | "orderPayments" | "orderRefunds" | "orderStock" | "orderVolumes" | "payouts" | "transfers" | "conversions" | "remittances" | "grants" | "awardLines" | "awardPayouts" | "debts" | "fund" | "countedVolume";
            passed: boolean;
            faultCount: number;
            /** @description The first few records at fault. */
            faults: string[];
        };
        /** @enum {string} */
        ReadStatus: "unread" | "read";
        /** @example 12 */
        Id: number;
        Notice: {
            id: components["schemas"]["Id"];
            at: components["schemas"]["Instant"];
            /**
             * @description In the caller's language.
             * @example Your withdrawal W10000012 was approved.
             */
            text: string;
            /**
             * @description The route of the record that it is about.
             * @example /withdrawalDetail/12
             */
            link: string | null;
            status: components["schemas"]["ReadStatus"];
        };
        /** @enum {string} */
        BulletinKind: "announcement" | "news" | "notice" | "briefing";
        /** @description Words of a title or a text, in any language. All must be found. */
        BulletinSearch: string;
        /** @example Holiday opening hours */
        BulletinTitle: string;
        BulletinRow: {
            id: components["schemas"]["Id"];
            kind: components["schemas"]["BulletinKind"];
            title: components["schemas"]["BulletinTitle"];
            /** Format: image */
            picture: string | null;
            isPinned: boolean;
            /** Format: date-time */
            startsAt: string;
            status: components["schemas"]["ReadStatus"];
        };
        ById: {
            id: components["schemas"]["Id"];
        };
        /**
         * Format: markdown
         * @description Markdown. HTML in it is shown as text.
         * @example Our office is **closed** on Friday.
         */
        BulletinBody: string;
        ShownBulletinText: {
            title: components["schemas"]["BulletinTitle"];
            body: components["schemas"]["BulletinBody"];
            /** @description It was not written in the reader's language. */
            isFallback: boolean;
        };
        /** @description URLs in the media library. The first is the cover. */
        BulletinPictures: string[];
        Bulletin: components["schemas"]["BulletinRow"] & components["schemas"]["ShownBulletinText"] & {
            pictures: components["schemas"]["BulletinPictures"];
        };
        /**
         * @description Members can reach a bulletin only while it is `live`.
         * @enum {string}
         */
        BulletinState: "draft" | "scheduled" | "live" | "ended" | "withdrawn";
        /** @description As it was loaded. The call is refused if somebody has changed the bulletin since. */
        BulletinVersionNumber: number;
        ManagedBulletin: {
            id: components["schemas"]["Id"];
            version: components["schemas"]["BulletinVersionNumber"];
            kind: components["schemas"]["BulletinKind"];
            title: components["schemas"]["BulletinTitle"];
            state: components["schemas"]["BulletinState"];
            isPinned: boolean;
            /**
             * @description The names of those that it is written in.
             * @example English
             */
            languages: string;
            /** Format: date-time */
            startsAt: string | null;
            /** Format: date-time */
            endsAt: string | null;
            /** Format: date-time */
            changedAt: string;
            /** @example admin */
            changedBy: string;
        };
        /** @description A language has both its title and its text, or neither. */
        BulletinText: {
            /** @example Holiday opening hours */
            title?: string;
            /** Format: markdown */
            body?: string;
        };
        /**
         * Format: date-time
         * @example 2026-03-01T01:00:00.000Z
         */
        BulletinInstant: string;
        BulletinFields: {
            id?: components["schemas"]["Id"];
            version?: components["schemas"]["BulletinVersionNumber"];
            kind?: components["schemas"]["BulletinKind"];
            /** @description At least one language. */
            texts?: {
                "zh-cn"?: components["schemas"]["BulletinText"];
                "zh-tw"?: components["schemas"]["BulletinText"];
                en?: components["schemas"]["BulletinText"];
                ja?: components["schemas"]["BulletinText"];
            };
            pictures?: components["schemas"]["BulletinPictures"];
            isPinned?: boolean;
            /** @description Left out, it starts when it is published. */
            startsAt?: components["schemas"]["BulletinInstant"];
            /** @description Left out, it stays until it is withdrawn. */
            endsAt?: components["schemas"]["BulletinInstant"];
        };
        BulletinPreview: components["schemas"]["ManagedBulletin"] & {
            /** @description What the readers of each language get. */
            shown: {
                "zh-cn": components["schemas"]["ShownBulletinText"];
                "zh-tw": components["schemas"]["ShownBulletinText"];
                en: components["schemas"]["ShownBulletinText"];
                ja: components["schemas"]["ShownBulletinText"];
            };
            pictures: components["schemas"]["BulletinPictures"];
            /** @example 140 */
            readers: number;
        };
        BulletinInput: WithRequired<components["schemas"]["BulletinFields"], "kind">;
        BulletinVersion: {
            id: components["schemas"]["Id"];
            version: components["schemas"]["BulletinVersionNumber"];
        };
        /** @enum {string} */
        FailedEmailState: "retrying" | "givenUp";
        FailedEmail: {
            id: components["schemas"]["Id"];
            at: components["schemas"]["Instant"];
            /** @example M100001 */
            account: string;
            /**
             * @description Her present address.
             * @example mei@example.com
             */
            email: string | null;
            state: components["schemas"]["FailedEmailState"];
            /** @example 3 */
            tries: number;
            /** Format: date-time */
            nextTryAt: string | null;
            /**
             * @description What the mail server last said.
             * @example 452 Mailbox full
             */
            failure: string;
        };
        /**
         * @default bankTransfer
         * @enum {string}
         */
        PaymentMethod: "bankTransfer" | "eWallet";
        /**
         * @description The bank, or the provider of the e-wallet.
         * @example Maybank
         */
        BankName: string;
        /**
         * @description 6 to 20 digits. Spaces, dashes and full-width digits are accepted.
         * @example 514012345678
         */
        AccountNumber: string;
        /** @example Nur Aisyah Rahman */
        AccountName: string;
        /**
         * Format: image
         * @description The address of one of the caller's private uploads.
         */
        CardPhoto: string | null;
        /**
         * @description Only an enabled account can be chosen for a withdrawal.
         * @default true
         */
        Enabled: boolean;
        CollectionAccount: {
            id: components["schemas"]["Id"];
            paymentMethod: components["schemas"]["PaymentMethod"];
            bankName: components["schemas"]["BankName"];
            /** @enum {string} */
            bankType?: "savings" | "current";
            /** @example Petaling Jaya */
            branch: string | null;
            accountNumber: components["schemas"]["AccountNumber"];
            accountName: components["schemas"]["AccountName"];
            cardPhoto: components["schemas"]["CardPhoto"];
            enabled: components["schemas"]["Enabled"];
            createdAt: components["schemas"]["Instant"];
        };
        /** @enum {string} */
        BankType: "savings" | "current";
        /** @example Petaling Jaya */
        Branch: string | null;
        /** Format: password */
        TransactionPassword: string;
        /**
         * Format: points
         * @description Reversed awards that the caller has yet to make good.
         * @example 0
         */
        Owed: number;
        WithdrawalTerms: {
            /**
             * Format: points
             * @example 5000
             */
            bonus: number;
            /**
             * Format: points
             * @description The smaller of `bonus` and `leftToday`, or nothing while awards are owed.
             * @example 5000
             */
            withdrawable: number;
            /**
             * Format: points
             * @example 100
             */
            minimum: number;
            /**
             * Format: points
             * @example 10
             */
            multiple: number;
            /**
             * @description In percent.
             * @example 2
             */
            feeRate: number;
            /**
             * Format: points
             * @example 20000
             */
            dailyCap: number;
            /**
             * Format: points
             * @example 20000
             */
            leftToday: number;
            /** @example MYR */
            currency: string;
            /**
             * @description Money for one point.
             * @example 1
             */
            exchangeRate: number;
            owed: components["schemas"]["Owed"];
            /** @example false */
            hasPending: boolean;
            /** @description The caller's enabled collection accounts. */
            accounts: {
                id: components["schemas"]["Id"];
                /** @example Maybank ···5678 */
                label: string;
                bankName: components["schemas"]["BankName"];
                accountNumber: components["schemas"]["AccountNumber"];
                accountName: components["schemas"]["AccountName"];
            }[];
        };
        /**
         * @description The fee that the caller was shown, in percent. If it has changed, the call is refused.
         * @example 2
         */
        ReviewedFeeRate: number;
        /**
         * @description The rate that the caller was shown. If it has changed, the call is refused.
         * @example 1
         */
        ReviewedExchangeRate: number;
        /** @enum {string} */
        ApprovalStatus: "pending" | "approved" | "rejected" | "cancelled";
        Withdrawal: {
            id: components["schemas"]["Id"];
            /** @example W10000012 */
            number: string;
            memberNo: components["schemas"]["MemberNo"];
            /** @example Nur Aisyah Rahman */
            memberName: string;
            status: components["schemas"]["ApprovalStatus"];
            /**
             * Format: points
             * @example 1000
             */
            points: number;
            /**
             * @description In percent.
             * @example 2
             */
            feeRate: number;
            /**
             * Format: points
             * @example 20
             */
            fee: number;
            /**
             * Format: points
             * @example 980
             */
            netPoints: number;
            /** @example MYR */
            currency: string;
            /**
             * @description The rate on the day of applying.
             * @example 1
             */
            exchangeRate: number;
            /**
             * Format: points
             * @description In `currency`.
             * @example 980
             */
            payout: number;
            paymentMethod: components["schemas"]["PaymentMethod"];
            bankName: components["schemas"]["BankName"];
            /** @example Petaling Jaya */
            branch: string | null;
            accountNumber: components["schemas"]["AccountNumber"];
            accountName: components["schemas"]["AccountName"];
            remarks: string | null;
            /** @description Why it was rejected. */
            reason: string | null;
            appliedAt: components["schemas"]["Instant"];
            /** Format: date-time */
            decidedAt: string | null;
            /**
             * @description A `PayoutStatus`, once it is approved.
             * @example paid
             */
            payoutStatus: string | null;
            payoutFailure: string | null;
            /** Format: date-time */
            settledAt: string | null;
        };
        /**
         * Format: points
         * @example 1200
         */
        Points: number;
        WithdrawalList: {
            rows: components["schemas"]["Withdrawal"][];
            total: components["schemas"]["Total"];
            /** @description Sums over the matching rows, without those whose points came back. */
            summary: {
                points: components["schemas"]["Points"];
                fee: components["schemas"]["Points"];
                netPoints: components["schemas"]["Points"];
            };
        };
        /** @enum {string} */
        PointKind: "bonus" | "order" | "shopping" | "consumption" | "repeat" | "declaration" | "voucher" | "advertising";
        /** @enum {string} */
        MovementCause: "grant" | "withdrawal" | "withdrawalReturned" | "opening" | "purchase" | "refund" | "bundle" | "bundleTakenBack" | "upgrade" | "upgradeReturned" | "payoutFailed" | "transfer" | "conversion" | "remittance" | "correction" | "award";
        Movement: {
            id: number;
            at: components["schemas"]["Instant"];
            kind: components["schemas"]["PointKind"];
            cause: components["schemas"]["MovementCause"];
            /**
             * @description The number of the record that caused it.
             * @example W10000012
             */
            reference: string | null;
            /**
             * Format: points
             * @description Negative going out.
             * @example -1000
             */
            amount: number;
            /**
             * Format: points
             * @description Of this kind afterwards.
             * @example 4000
             */
            balance: number;
        };
        MovementPage: {
            rows: components["schemas"]["Movement"][];
            total: components["schemas"]["Total"];
            /** @description Sums over every matching row, if they are all of one kind. */
            summary: {
                received: components["schemas"]["Points"];
                spent: components["schemas"]["Points"];
                amount: components["schemas"]["Points"];
            } | null;
        };
        /** @enum {string} */
        FileFolder: "products" | "bulletins" | "company" | "general" | "private";
        FileUpload: {
            /** Format: binary */
            file: string;
        };
        StoredFile: {
            id: components["schemas"]["Id"];
            /** @description The end of its URL. */
            key: string;
            /** @example /file/public/kQ3v8Zr1mTn5 */
            url: string;
            folder: components["schemas"]["FileFolder"];
            /** @example coffee.png */
            name: string;
            /** @example image/png */
            mediaType: string;
            /** @description In bytes. */
            size: number;
            /** @description Only a picture has one. */
            width: number | null;
            height: number | null;
            createdAt: components["schemas"]["Instant"];
        };
        FolderTotal: {
            value: components["schemas"]["FileFolder"];
            /** @description In the caller's language. */
            label: string;
            count: number;
            /** @description In bytes. */
            size: number;
        };
        /** @enum {string} */
        DemoCategory: "drinks" | "pantry" | "kitchen" | "home" | "care" | "stationery";
        /** @enum {string} */
        DemoStatus: "onSale" | "lowStock" | "soldOut" | "draft";
        /** @enum {string} */
        DemoTag: "new" | "popular" | "local" | "gift";
        DemoProduct: {
            id: components["schemas"]["Id"];
            /** @example 004107 */
            code: string;
            /**
             * @description In the caller's language.
             * @example White coffee (Classic)
             */
            name: string;
            /**
             * Format: image
             * @description A drawing as a data URI.
             */
            picture: string;
            category: components["schemas"]["DemoCategory"];
            status: components["schemas"]["DemoStatus"];
            /**
             * Format: amount
             * @example 18.9
             */
            price: number;
            stock: number;
            /** Format: amount */
            stockValue: number;
            /**
             * Format: percent
             * @example 12.5
             */
            discount: number;
            featured: boolean;
            /** Format: date */
            listedOn: string;
            /** Format: date-time */
            updatedAt: string;
            /** Format: uri */
            link: string;
            /**
             * Format: color
             * @example #0f766e
             */
            color: string;
            tags: components["schemas"]["DemoTag"][];
            /** Format: markdown */
            description: string;
        };
        DemoCategoryRow: {
            /**
             * @description Unique in the whole tree.
             * @example drinks
             */
            id: string;
            /** @example Drinks */
            name: string;
            productCount: number;
            stock: number;
            /** Format: amount */
            stockValue: number;
            children?: components["schemas"]["DemoCategoryRow"][];
        };
        DemoOption: {
            /** @example drinks */
            value: string;
            /** @example Drinks */
            label: string;
            children?: components["schemas"]["DemoOption"][];
        };
        DemoAnything: {
            /** @description The name `taken` is refused, beside this field. */
            name?: unknown;
        } & {
            [key: string]: unknown;
        };
        DemoEcho: {
            /** @enum {string} */
            method: "POST" | "PUT" | "PATCH" | "DELETE";
            received: {
                [key: string]: unknown;
            };
        };
        DemoSales: {
            orders: number;
            units: number;
            /** Format: amount */
            revenue: number;
            /** Format: amount */
            refunds: number;
            /** Format: amount */
            net: number;
        };
        DemoSalesRow: {
            /**
             * Format: date
             * @description The period's first day within the range.
             */
            date: string;
        } & components["schemas"]["DemoSales"];
        /**
         * @default xlsx
         * @enum {string}
         */
        ExportFormat: "xlsx" | "csv";
        /** @description Names of columns, in order. By default, those that the list starts with. */
        ExportColumns: string[];
        /**
         * @description Its file's name in `schemas/reports`.
         * @example demoSales
         */
        ReportName: string;
        /** @description The input of the report's own operation, which checks it. */
        ReportInput: {
            [key: string]: unknown;
        };
        /**
         * @description A `misfit` was published, and no longer passes the check. Its default is served.
         * @enum {string}
         */
        EditState: "default" | "draft" | "published" | "misfit";
        /** @example wallet/withdrawal */
        PageId: string;
        /** @description Counts the changes to one page, item or value. A change names the one it builds on. */
        Revision: number;
        /**
         * @description Who changed it last.
         * @example Farid Osman
         */
        Editor: string | null;
        PageRow: {
            id: components["schemas"]["PageId"];
            title: string;
            state: components["schemas"]["EditState"];
            routes: string[];
            /** @description Why what was published no longer fits. */
            problems: string[];
            /** @description It has a default in the files. */
            isBuiltIn: boolean;
            /** @description It belongs to the studio. */
            isLocked: boolean;
            revision: components["schemas"]["Revision"];
            changedBy: components["schemas"]["Editor"];
            /** Format: date-time */
            changedAt: string | null;
        };
        StartingPoint: {
            /** @example listNotices */
            id: string;
            summary: string;
        };
        Label: string;
        /** @description A name in each language. */
        Labels: {
            "zh-cn": components["schemas"]["Label"];
            "zh-tw": components["schemas"]["Label"];
            en: components["schemas"]["Label"];
            ja: components["schemas"]["Label"];
        };
        EntryId: string;
        EntryAt: {
            id: components["schemas"]["EntryId"];
            revision: components["schemas"]["Revision"];
        };
        PageAt: {
            id: components["schemas"]["PageId"];
            revision: components["schemas"]["Revision"];
        };
        PageRef: {
            id: components["schemas"]["PageId"];
        };
        /**
         * @description A page file, in YAML or JSON.
         * @example title: ui.view
         */
        PageSource: string;
        /** @description A draft may hold a text that is unfinished. The check then says what it lacks. */
        PageText: {
            key?: string;
            "zh-cn"?: string;
            "zh-tw"?: string;
            en?: string;
            ja?: string;
        };
        /** @description The page's own texts. Nothing outside the page reads them. */
        PageTexts: components["schemas"]["PageText"][];
        PageDraft: {
            id: components["schemas"]["PageId"];
            source: components["schemas"]["PageSource"];
            texts: components["schemas"]["PageTexts"];
            /** @description Source and texts as one text, for comparing. */
            document: string;
            /** @description The same of what is being served. */
            liveDocument: string;
            /** @description Why what was published no longer fits. */
            problems: string[];
            hasDraft: boolean;
            isLocked: boolean;
            revision: components["schemas"]["Revision"];
        };
        PageProblem: {
            /** @description 0 for a problem outside the source. */
            line: number;
            message: string;
        };
        PageCheck: {
            problems: components["schemas"]["PageProblem"][];
            preview: {
                /** @description The compiled page, as JSON. */
                page: string;
                /** @description Its own texts, in the caller's language. */
                texts: {
                    [key: string]: string;
                };
            } | null;
            document: string;
            revision: components["schemas"]["Revision"];
            changedBy: components["schemas"]["Editor"];
        };
        Words: string[];
        Vocabulary: {
            /** @description The page language. */
            schema: {
                [key: string]: unknown;
            };
            operations: {
                id: string;
                summary: string;
                inputs: components["schemas"]["Words"];
                columns: components["schemas"]["Words"];
                answer: components["schemas"]["Words"];
            }[];
            texts: {
                [key: string]: string;
            };
            widgets: components["schemas"]["Words"];
            blocks: components["schemas"]["Words"];
            dictionaries: components["schemas"]["Words"];
            permissions: components["schemas"]["Words"];
            roles: components["schemas"]["Words"];
            routes: components["schemas"]["Words"];
            reports: components["schemas"]["Words"];
        };
        MockRequest: {
            /** @enum {string} */
            method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
            /** @description With its query. */
            path: string;
            /** @description JSON. */
            body?: string;
        };
        VersionNumber: number;
        PageVersion: {
            version: components["schemas"]["VersionNumber"];
            /** @enum {string} */
            action: "published" | "rolledBack" | "reset";
            changedBy: components["schemas"]["Editor"];
            at: components["schemas"]["Instant"];
            isLatest: boolean;
            revision: components["schemas"]["Revision"];
        };
        /** @enum {string} */
        MenuKind: "page" | "group" | "link" | "iframe";
        MenuRow: {
            id: components["schemas"]["EntryId"];
            revision: components["schemas"]["Revision"];
            kind: components["schemas"]["MenuKind"];
            parent?: string;
            page?: string;
            path?: string;
            address?: string;
            /** @description In the caller's language. */
            title: string;
            titles?: components["schemas"]["Labels"];
            icon?: string;
            permissions: string[];
            hidden: boolean;
            affix: boolean;
            bar: boolean;
            state: components["schemas"]["EditState"];
            problems: string[];
            isBuiltIn: boolean;
            isFirst: boolean;
            isLast: boolean;
            children: components["schemas"]["MenuRow"][];
        };
        MenuChoice: {
            value: string;
            label: string;
        };
        MenuItemForm: {
            id?: components["schemas"]["EntryId"];
            revision?: components["schemas"]["Revision"];
            kind: components["schemas"]["MenuKind"];
            parent?: string;
            page?: string;
            path?: string;
            address?: string;
            titles?: components["schemas"]["Labels"];
            icon?: string;
            permissions?: string[];
            hidden?: boolean;
            affix?: boolean;
            bar?: boolean;
        };
        /** @example pointKind */
        DictionaryName: string;
        DictionaryEntry: {
            name: components["schemas"]["DictionaryName"];
            remarks?: string;
            /**
             * @description The contract may list its values, or show it before points move.
             * @enum {string}
             */
            freedom: "open" | "labels" | "fixed";
            optionCount: number;
            state: components["schemas"]["EditState"];
            isBuiltIn: boolean;
            revision: components["schemas"]["Revision"];
        };
        /** @description A dictionary's name, or the ID of a value. */
        ValueParent: string;
        /** @enum {string} */
        ValueTone: "neutral" | "info" | "success" | "warning" | "danger";
        DictionaryValue: {
            id: components["schemas"]["EntryId"];
            parent: components["schemas"]["ValueParent"];
            value: string;
            /** @description In the caller's language. */
            label: string;
            labels: components["schemas"]["Labels"];
            tone?: components["schemas"]["ValueTone"];
            state: components["schemas"]["EditState"];
            isBuiltIn: boolean;
            revision: components["schemas"]["Revision"];
            children: components["schemas"]["DictionaryValue"][];
        };
        /** @enum {string} */
        MemberStatus: "active" | "frozen";
        MemberRow: {
            memberNo: components["schemas"]["MemberNo"];
            /** @example Tan Wei Ling */
            name: string;
            /** @example 012-345 6789 */
            phone: string | null;
            /** @example Gold */
            levelName: string;
            status: components["schemas"]["MemberStatus"];
            isServiceCenter: boolean;
            /** @example M100001 */
            sponsorNo: string | null;
            /** @example M100001 */
            parentNo: string | null;
            /** @enum {string|null} */
            position: "left" | "right" | "third" | null;
            joinedAt: components["schemas"]["Instant"];
        };
        /**
         * @description A member number, however it is typed.
         * @example M100001
         */
        TypedMemberNo: string;
        /** @description What those above a member may know of her. */
        Membership: {
            memberNo: components["schemas"]["MemberNo"];
            /** @example Tan Wei Ling */
            name: string;
            /** @example Ling */
            nickname: string | null;
            /** @example 012-*** *789 */
            phone: string | null;
            /** @example selangor */
            state: string | null;
            isCompany: boolean;
            isFrozen: boolean;
            /** @example Gold */
            levelName: string;
            /** @example Silver */
            originalLevelName: string;
            joinedAt: components["schemas"]["Instant"];
            /**
             * Format: date
             * @description The day on which her first package counted.
             */
            activatedOn: string | null;
            /**
             * Format: date
             * @description The day from which she earns by her level, while that is still to come.
             */
            earnsFrom: string | null;
            /** @example M100001 */
            sponsorNo: string | null;
            /** @example Nur Aisyah Rahman */
            sponsorName: string | null;
            /** @example M100001 */
            parentNo: string | null;
            /** @example Nur Aisyah Rahman */
            parentName: string | null;
            /** @enum {string|null} */
            position: "left" | "right" | "third" | null;
            /**
             * @description Of the service center that keyed her in.
             * @example KL01
             */
            centerNo: string | null;
            /** @example Bangsar Wellness */
            centerName: string | null;
            /** @example 3 */
            directCount: number;
        };
        /**
         * Format: image
         * @description The address of a private picture that the caller uploaded.
         */
        Photo: string | null;
        /**
         * @description The address on the document.
         * @example 12, Jalan SS 2/24, Petaling Jaya
         */
        IdAddress: string | null;
        Center: {
            /** @example KL01 */
            centerNo: string;
            /** @example Bangsar Wellness */
            centerName: string;
        };
        /** @description What only she and administrators may know, too. */
        Profile: components["schemas"]["Membership"] & {
            /** @example ling@example.com */
            email: string | null;
            avatar: components["schemas"]["Photo"];
            /** @example MY */
            country: string;
            /** @example 47301 */
            postcode: string | null;
            /** @enum {string|null} */
            idType: "myKad" | "passport" | "company" | null;
            /** @example 900101-14-5678 */
            idNumber: string | null;
            idAddress: components["schemas"]["IdAddress"];
            idFront: components["schemas"]["Photo"];
            idBack: components["schemas"]["Photo"];
            /** @example 1 */
            agreementVersion: number | null;
            /** @description Her own number and name, if she is a service center. */
            ownCenter: components["schemas"]["Center"] | null;
        };
        MemberRecord: components["schemas"]["Profile"] & {
            /** @example gold */
            level: string;
            status: components["schemas"]["MemberStatus"];
            balances: components["schemas"]["Balances"];
            held: components["schemas"]["Balances"];
            owed: components["schemas"]["Points"];
            /**
             * @description Whether anybody is placed under her.
             * @example false
             */
            hasPlaced: boolean;
            /**
             * @description Whether an order of hers has counted.
             * @example false
             */
            hasCountedOrder: boolean;
        };
        /**
         * Format: date
         * @description A day in Kuala Lumpur.
         */
        Day: string;
        MemberEvent: {
            id: number;
            day: components["schemas"]["Day"];
            /** @enum {string} */
            event: "joined" | "moved" | "levelChanged" | "frozen" | "unfrozen";
            /** @example Gold */
            levelName: string | null;
            /** @example M100001 */
            parentNo: string | null;
            /** @enum {string|null} */
            position: "left" | "right" | "third" | null;
        };
        /** @example Nur Aisyah Rahman */
        PersonName: string;
        /**
         * @description A Malaysian mobile number, with or without its leading zero or country code.
         * @example 012-345 6789
         */
        Phone: string;
        /**
         * Format: email
         * @example aisyah@example.com
         */
        Email: string;
        /**
         * @description A company number sets the company flag.
         * @enum {string}
         */
        IdType: "myKad" | "passport" | "company";
        /**
         * @description A number of the `idType` that stands beside it.
         * @example 900101-14-5678
         */
        IdNumber: string;
        /** @example gold */
        OfferedLevel: string;
        HandedPassword: {
            /** @example M100001 */
            account: string;
            /** @example k7m2-xq9d-4hfw */
            password?: string;
            /** @example 582047 */
            transactionPassword?: string;
        };
        /** @example Aisyah */
        Nickname: string | null;
        /**
         * @example selangor
         * @enum {string}
         */
        State: "johor" | "kedah" | "kelantan" | "kualaLumpur" | "labuan" | "melaka" | "negeriSembilan" | "pahang" | "penang" | "perak" | "perlis" | "putrajaya" | "sabah" | "sarawak" | "selangor" | "terengganu";
        /** @example 47301 */
        Postcode: string;
        /**
         * @description It goes into the log.
         * @example She asked for it at the counter.
         */
        Reason: string;
        /** @enum {string} */
        Position: "left" | "right" | "third";
        StaffAccount: {
            id: components["schemas"]["Id"];
            /** @example siti.finance */
            account: string;
            /** @example Siti Hajar */
            name: string;
            role: string;
            /** @example Finance */
            roleName: string;
            email: string | null;
            enabled: boolean;
            hasSecondFactor: boolean;
            /** @description Whether the caller may change it. */
            canChange: boolean;
            createdAt: components["schemas"]["Instant"];
        };
        Choice: {
            id: string;
            name: string;
        };
        OfferedRole: string;
        Role: {
            name: string;
            /** @example Finance */
            label: string;
            /** @description Its `admin.` permissions. */
            permissions: string[];
            permissionNames: string[];
            holders: number;
            isBuiltIn: boolean;
            /** @description Whether the caller may change it. */
            canChange: boolean;
        };
        /** @example Finance */
        RoleName: string;
        RoleForm: {
            name: components["schemas"]["RoleName"];
            permissions: string[];
        };
        Company: {
            /** @example Rattan Living */
            name: string;
            /**
             * Format: image
             * @description A picture of the media library.
             */
            logo?: string | null;
            /** @example https://members.example.com */
            publicUrl?: string | null;
            /** @example Maybank */
            bankName?: string | null;
            /** @example Rattan Living Sdn Bhd */
            bankAccountName?: string | null;
            /** @example 514000123456 */
            bankAccountNumber?: string | null;
            /** @description Days that do not count toward a refund window. */
            holidays: string[];
        };
        /** Format: markdown */
        AgreementText: string;
        AgreementTexts: {
            /**
             * @description When saving, the version that was edited.
             * @example 1
             */
            version: number;
            text: {
                "zh-cn": components["schemas"]["AgreementText"];
                "zh-tw": components["schemas"]["AgreementText"];
                en: components["schemas"]["AgreementText"];
                ja: components["schemas"]["AgreementText"];
            };
        };
        ImageCode: {
            key: string;
            /**
             * @description A PNG as a data URL.
             * @example data:image/png;base64,
             */
            image: string;
        };
        /**
         * @description The six digits of a one-time code. Spaces and character width do not matter.
         * @example 402913
         */
        Code: string;
        /**
         * @description At least 128 random bits, which the browser makes up and shows to nobody.
         * @example 6f1c0be4a95d47328c7e1d20b3a4f958
         */
        QrSecret: string;
        /**
         * @example waiting
         * @enum {string}
         */
        QrStatus: "waiting" | "confirmed" | "declined" | "used" | "expired";
        /** @description The last part of the link. */
        QrCode: string;
        /**
         * Format: password
         * @example Orchid-in-May-7
         */
        NewPassword: string;
        /** Format: password */
        RepeatedPassword: string;
        /**
         * Format: password
         * @description Digits alone, since a phone offers only its number pad where it is asked for.
         * @example 582047
         */
        NewTransactionPassword: string;
        /** Format: password */
        RepeatedTransactionPassword: string;
        SessionRow: {
            id: components["schemas"]["Id"];
            /** @example Safari on iPhone */
            device: string;
            /** @example 203.0.113.7 */
            address: string | null;
            /** Format: date-time */
            createdAt: string;
            /** Format: date-time */
            usedAt: string;
            /** @description It is the one that asks. */
            isCurrent: boolean;
        };
        /** @enum {string} */
        Channel: "sms" | "email";
        OutboxMessage: {
            id: components["schemas"]["Id"];
            /** Format: date-time */
            at: string;
            channel: components["schemas"]["Channel"];
            /** @example +60123456789 */
            recipient: string;
            subject: string;
            text: string;
        };
        /** @description The goods chosen so far. A line that is not complete is left out of the quote. */
        DraftGoods: {
            variantId?: number;
            quantity?: number;
        }[];
        /** @enum {string} */
        JoiningPayKind: "order" | "declaration";
        PackageTerms: {
            /**
             * Format: points
             * @description What the goods must add up to, once a level is chosen.
             * @example 1000
             */
            price: number | null;
            /** @description Every package on sale, cheapest first. */
            offers: {
                id: components["schemas"]["Id"];
                /** @example Gold package */
                name: string;
                /** @example One set */
                variantName: string;
                /** Format: image */
                picture: string | null;
                /**
                 * Format: points
                 * @example 500
                 */
                price: number;
                /**
                 * Format: points
                 * @example 400
                 */
                pv: number;
                /** @example 20 */
                stock: number;
            }[];
        };
        OrderLine: {
            variantId: components["schemas"]["Id"];
            /** @example CF-101 */
            seriesNo: string;
            /** @example White coffee */
            name: string;
            /** @example 15 sachets */
            variantName: string;
            /** Format: image */
            picture: string | null;
            /**
             * Format: points
             * @example 100
             */
            price: number;
            /**
             * Format: points
             * @description Of one unit.
             * @example 80
             */
            pv: number;
            /** @example 2 */
            quantity: number;
            /**
             * Format: points
             * @example 200
             */
            amount: number;
        };
        "Choice-2": {
            id: components["schemas"]["Id"];
            name: string;
        };
        /** @description Goods as the server prices them now, delivered to the chosen or the default address. */
        Quote: {
            lines: components["schemas"]["OrderLine"][];
            /** @example White coffee (15 sachets) × 2 */
            summary: string;
            /**
             * Format: points
             * @example 200
             */
            goods: number;
            /**
             * Format: points
             * @example 8
             */
            freight: number;
            /**
             * Format: points
             * @example 208
             */
            total: number;
            /**
             * Format: points
             * @example 160
             */
            pv: number;
            /**
             * Format: points
             * @example 0
             */
            bundledVoucher: number;
            /**
             * Format: points
             * @example 0
             */
            bundledAdvertising: number;
            /**
             * @description Why an order of these goods would be refused.
             * @example null
             */
            obstacle: string | null;
            addresses: components["schemas"]["Choice-2"][];
            addressId: number | null;
            /** @example Tan Wei Ling · 8, Jalan Tasek, 31400 Ipoh */
            shipTo: string | null;
            /**
             * @description In working days.
             * @example 10
             */
            refundWindow: number;
        };
        JoiningTerms: {
            /**
             * @description The chosen level or the entry level.
             * @example Member
             */
            levelName: string;
            /** @description Each with its price. The first is the entry level, which is free. */
            levels: {
                /** @example gold */
                id: string;
                /** @example Gold · 1,500.00 */
                name: string;
            }[];
            /** @description Each with its balance. Only a service center has `declaration`. */
            payKinds: {
                id: components["schemas"]["JoiningPayKind"];
                /** @example Order points · 5,000.00 */
                name: string;
            }[];
            package: components["schemas"]["PackageTerms"];
            quote: components["schemas"]["Quote"];
            balances: components["schemas"]["Balances"];
        };
        Area: components["schemas"]["Position"];
        FreePlace: {
            /** @example Nur Aisyah Rahman */
            sponsorName: string;
            area: components["schemas"]["Area"];
            parentNo: components["schemas"]["MemberNo"];
            position: components["schemas"]["Position"];
        };
        Agreement: {
            /** @example 1 */
            version: number;
            /**
             * Format: markdown
             * @example Joining is free.
             */
            text: string;
        };
        NewMemberNo: {
            memberNo: components["schemas"]["MemberNo"];
        };
        SponsorNo: components["schemas"]["TypedMemberNo"];
        ParentNo: components["schemas"]["TypedMemberNo"];
        /** @description What every way of joining asks for. The terms hold the `agreement`. */
        Newcomer: {
            name: components["schemas"]["PersonName"];
            idType: components["schemas"]["IdType"];
            idNumber: components["schemas"]["IdNumber"];
            phone: components["schemas"]["Phone"];
            email: components["schemas"]["Email"];
            state?: components["schemas"]["State"];
            postcode?: components["schemas"]["Postcode"];
            newPassword: components["schemas"]["NewPassword"];
            /**
             * Format: password
             * @example Orchid-in-May-7
             */
            newPasswordAgain: string;
            newTransactionPassword: components["schemas"]["NewTransactionPassword"];
            /**
             * Format: password
             * @example 582047
             */
            newTransactionPasswordAgain: string;
            /** @example true */
            agreed: boolean;
            /**
             * @description The version of the agreement that she read.
             * @example 1
             */
            agreementVersion: number;
        };
        /** @description The bank account that a member may give when she registers. */
        FirstAccount: {
            bankName: components["schemas"]["BankName"];
            accountNumber: components["schemas"]["AccountNumber"];
            accountName: components["schemas"]["AccountName"];
            branch?: string;
        };
        /** @example 2 */
        OrderQuantity: number;
        /** @description Goods whose prices add up to the package's. */
        PackageGoods: {
            variantId: number;
            quantity: components["schemas"]["OrderQuantity"];
        }[];
        AddressId: number;
        /**
         * Format: points
         * @description The total that she was shown. It is compared with the server's, and never charged.
         * @example 208
         */
        SeenTotal: number;
        Registration: {
            memberNo: components["schemas"]["MemberNo"];
            /** @example Tan Wei Ling */
            name: string;
            /** @example 012-*** *789 */
            phone: string | null;
            /** @example Gold */
            levelName: string;
            sponsorNo: components["schemas"]["MemberNo"];
            position: components["schemas"]["Position"];
            isInvited: boolean;
            joinedAt: components["schemas"]["Instant"];
        };
        OwnAccount: {
            /** @example M100001 */
            account: string;
            /** @example Nur Aisyah Rahman */
            name: string;
            /** @example 012-345 6789 */
            phone: string | null;
            /** @example aisyah@example.com */
            email: string | null;
            createdAt: components["schemas"]["Instant"];
            profile: components["schemas"]["Profile"] | null;
        };
        PushSettings: {
            approvals: boolean;
            shipments: boolean;
            transfers: boolean;
            /** @enum {string} */
            language: "zh-cn" | "zh-tw" | "en" | "ja";
        };
        Invitation: {
            /** @example 7C1E-94B0-3DA8-52F6 */
            code: string;
            /** @example https://example.com/user_register?inviteCode=7C1E-94B0-3DA8-52F6 */
            link: string;
        };
        Invitations: {
            left: components["schemas"]["Invitation"];
            right: components["schemas"]["Invitation"];
            third: components["schemas"]["Invitation"] | null;
        };
        /**
         * @description Case, dashes and character width do not matter.
         * @example 7C1E-94B0-3DA8-52F6
         */
        InviteCode: string;
        CenterApplication: components["schemas"]["Center"] & {
            id: components["schemas"]["Id"];
            /** @example C100012 */
            number: string;
            /** @example A shop lot in Bangsar that opens six days a week. */
            remarks: string;
            status: components["schemas"]["ApprovalStatus"];
            /** @example There is a center in that street already. */
            reason: string | null;
            appliedAt: components["schemas"]["Instant"];
            /** Format: date-time */
            decidedAt: string | null;
        };
        /**
         * @description A member number, however it was typed.
         * @example M100001
         */
        TeamTop: string;
        /** @enum {string} */
        TeamMemberState: "active" | "frozen";
        /** @description A member, or an empty place, which has only `aboveNo`, `position` and `isOpen`. */
        ChartNode: {
            memberNo?: components["schemas"]["MemberNo"];
            /** @example Tan Mei Ling */
            name?: string;
            /** @example Gold */
            levelName?: string;
            state?: components["schemas"]["TeamMemberState"];
            /** Format: date-time */
            joinedAt?: string;
            /**
             * @description Her parent or sponsor. Missing for the caller, and for the first member.
             * @example M100001
             */
            aboveNo?: string;
            position?: components["schemas"]["Position"];
            /** @description How many are directly under her. */
            childCount?: number;
            /** @description Whether somebody can be placed here now. */
            isOpen?: boolean;
        };
        TeamChart: {
            member: components["schemas"]["ChartNode"];
            rows: components["schemas"]["ChartNode"][];
            total: components["schemas"]["Total"];
        };
        /** @enum {string} */
        TeamSortKey: "joinedAt";
        /**
         * @description A whole tree, an area of the placement tree, or those whom she sponsored herself.
         * @default placement
         * @enum {string}
         */
        TeamPart: "placement" | "left" | "right" | "third" | "sponsor" | "direct";
        /** @description Among up to 1,000 members, any part of a number or name. Among more, a whole number or the start of a name. */
        TeamSearch: string;
        TeamList: {
            rows: {
                memberNo: components["schemas"]["MemberNo"];
                /** @example Tan Mei Ling */
                name: string;
                /** @example Gold */
                levelName: string;
                state: components["schemas"]["TeamMemberState"];
                /** Format: date-time */
                joinedAt: string;
                /** @example M100001 */
                aboveNo?: string;
                position?: components["schemas"]["Position"];
                /** @description How many layers or generations down she is. */
                distance: number;
            }[];
            total: components["schemas"]["Total"];
        };
        TeamSummary: {
            memberNo: components["schemas"]["MemberNo"];
            /** @example Tan Mei Ling */
            name: string;
            /** @example Gold */
            levelName: string;
            state: components["schemas"]["TeamMemberState"];
            /** Format: date-time */
            joinedAt: string;
            directCount: number;
            sponsorTeamSize: number;
            placementTeamSize: number;
            /**
             * Format: date
             * @description The close that the volumes are from. Null before the first.
             */
            closedDay: string | null;
            /** @description Left, right and third. */
            areas: {
                position: components["schemas"]["Position"];
                people: number;
                layers: number;
                /** Format: points */
                volume: number;
                /** Format: points */
                carry: number;
                /** Format: points */
                waiting: number;
            }[];
        };
        TeamGrowth: {
            /** @description Left, right and third. */
            rows: {
                position: components["schemas"]["Position"];
                newPeople: number;
                /** Format: points */
                newVolume: number;
            }[];
            total: components["schemas"]["Total"];
            summary: {
                newPeople: number;
                /** Format: points */
                newVolume: number;
            };
        };
        Import: {
            id: components["schemas"]["Id"];
            /** @example members.xlsx */
            fileName: string;
            /**
             * @example ready
             * @enum {string}
             */
            status: "checking" | "ready" | "refused" | "importing" | "done" | "discarded";
            /** @description In percent. */
            progress: number;
            /** @description Why the file as a whole is refused. */
            failure: string | null;
            rows: number;
            problems: number;
            totals: components["schemas"]["Balances"];
            /** @description The first rows as they were understood. */
            sample: {
                row: number;
                memberNo: components["schemas"]["MemberNo"];
                /** @example Tan Wei Ling */
                name: string;
                /** @example 012-345 6789 */
                phone: string | null;
                /** Format: date */
                joinedOn: string | null;
                bonus: components["schemas"]["Points"];
            }[];
            /** @description Headers that mean no column. */
            ignored: string[];
            /**
             * @description Of a text file that is not Unicode.
             * @example GB18030
             */
            encoding: string | null;
            /** @description Members with neither phone nor email. */
            withoutContact: number;
            /** @example Farid Osman */
            uploadedBy: string;
            createdAt: components["schemas"]["Instant"];
        };
        ImportProblem: {
            id: number;
            /** @example 14 */
            row: number;
            /**
             * @description As the file heads it.
             * @example Position
             */
            column: string | null;
            /** @example left */
            value: string | null;
            message: string;
        };
        Consignee: components["schemas"]["PersonName"];
        /**
         * @default MY
         * @enum {string}
         */
        DeliveryCountry: "MY";
        /**
         * @description One of those that `listCities` gives for the state.
         * @example Klang
         */
        City: string;
        /**
         * @description One of those that `listDistricts` gives for the state.
         * @example Klang
         */
        District: string;
        /** @example 12, Jalan Meru */
        Street: string;
        IsDefault: boolean;
        Address: {
            id: components["schemas"]["Id"];
            consignee: components["schemas"]["Consignee"];
            /** @example 012-345 6789 */
            phone: string;
            country: components["schemas"]["DeliveryCountry"];
            state: components["schemas"]["State"];
            city: components["schemas"]["City"];
            district: components["schemas"]["District"];
            /** @example 41050 */
            postcode: string;
            street: components["schemas"]["Street"];
            /**
             * @description The whole address, with the state in the caller's language.
             * @example 12, Jalan Meru, 41050 Klang, Selangor
             */
            line: string;
            isDefault: components["schemas"]["IsDefault"];
        };
        ConsigneePhone: components["schemas"]["Phone"];
        /** @description Words of a name, in any language, or of a series number. All must be found. */
        Search: string;
        CategoryId: components["schemas"]["Id"];
        /**
         * @description In the caller's language.
         * @example Ipoh white coffee
         */
        GoodsName: string;
        /** Format: image */
        Cover: string | null;
        /**
         * Format: file
         * @example null
         */
        VideoUrl: string | null;
        /**
         * Format: points
         * @example 24.9
         */
        Price: number;
        /**
         * Format: points
         * @example 19.92
         */
        Pv: number;
        /** @example 120 */
        Stock: number;
        /**
         * @description Units ordered, less those returned.
         * @example 36
         */
        Sales: number;
        /** @description A product in the shop. Its price and PV are those of its cheapest variant on offer. */
        Goods: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["GoodsName"];
            picture: components["schemas"]["Cover"];
            video: components["schemas"]["VideoUrl"];
            price: components["schemas"]["Price"];
            pv: components["schemas"]["Pv"];
            stock: components["schemas"]["Stock"];
            sales: components["schemas"]["Sales"];
            mark: ("soldOut" | "special" | "voucher")[];
        };
        /** @example 1 */
        MinimumQuantity: number;
        /**
         * @description In percent of the price.
         * @example 20
         */
        VoucherRate: number;
        /**
         * @description In percent of the price.
         * @example 10
         */
        AdvertisingRate: number;
        /**
         * Format: points
         * @example 5
         */
        BundledVoucher: number;
        /**
         * Format: points
         * @example 5
         */
        BundledAdvertising: number;
        /**
         * @description In the caller's language.
         * @example 15 sachets
         */
        VariantName: string;
        GoodsDetail: {
            id: components["schemas"]["Id"];
            name: components["schemas"]["GoodsName"];
            /** Format: markdown */
            description: string;
            /** @example DR-101 */
            seriesNo: string;
            /** @example Drinks */
            category: string | null;
            pictures: string[];
            video: components["schemas"]["VideoUrl"];
            /** @example true */
            isOnSale: boolean;
            sales: components["schemas"]["Sales"];
            /**
             * @description The supplying member's number.
             * @example M100003
             */
            supplier: string | null;
            /** @example 03-0000 0000 */
            purchasePhone: string | null;
            minimumQuantity: components["schemas"]["MinimumQuantity"];
            excludedStates: components["schemas"]["State"][];
            freight: {
                /** @description Otherwise it is the standard freight, paid once for an order. */
                isPerUnit: boolean;
                /**
                 * Format: points
                 * @example 8
                 */
                west: number;
                /**
                 * Format: points
                 * @example 15
                 */
                east: number;
                /**
                 * Format: points
                 * @example 150
                 */
                westFreeFrom: number | null;
                /**
                 * Format: points
                 * @example 300
                 */
                eastFreeFrom: number | null;
            };
            voucherRate: components["schemas"]["VoucherRate"];
            requiresVoucher: boolean;
            advertisingRate: components["schemas"]["AdvertisingRate"];
            bundledVoucher: components["schemas"]["BundledVoucher"];
            bundledAdvertising: components["schemas"]["BundledAdvertising"];
            variants: {
                id: components["schemas"]["Id"];
                name: components["schemas"]["VariantName"];
                price: components["schemas"]["Price"];
                pv: components["schemas"]["Pv"];
                stock: components["schemas"]["Stock"];
            }[];
        };
        /** @example 2 */
        Quantity: number;
        CartLine: {
            id: components["schemas"]["Id"];
            productId: components["schemas"]["Id"];
            variantId: components["schemas"]["Id"];
            name: components["schemas"]["GoodsName"];
            variantName: components["schemas"]["VariantName"];
            picture: components["schemas"]["Cover"];
            price: components["schemas"]["Price"];
            pv: components["schemas"]["Pv"];
            quantity: components["schemas"]["Quantity"];
            /**
             * Format: points
             * @example 49.8
             */
            amount: number;
            stock: components["schemas"]["Stock"];
            minimumQuantity: components["schemas"]["MinimumQuantity"];
            /**
             * @description False while it is sold out or withdrawn. It is then never selected.
             * @example true
             */
            isAvailable: boolean;
            isSelected: boolean;
            /**
             * @description Why it cannot be bought as it stands.
             * @enum {string}
             */
            fault?: "withdrawn" | "soldOut" | "tooFew" | "belowMinimum";
        };
        Cart: {
            rows: components["schemas"]["CartLine"][];
            total: components["schemas"]["Total"];
            /** @description Of the selected lines, before freight. */
            summary: {
                /** @example 3 */
                units: number;
                /**
                 * Format: points
                 * @example 74.7
                 */
                goodsAmount: number;
                goodsPv: components["schemas"]["Pv"];
            };
        };
        VariantId: components["schemas"]["Id"];
        /**
         * @description A package is offered for joining and upgrading, and not in the shop.
         * @enum {string}
         */
        PackageKind: "gold" | "platinumB" | "promotion";
        ProductRow: {
            id: components["schemas"]["Id"];
            /** @example DR-101 */
            seriesNo: string;
            name: components["schemas"]["GoodsName"];
            picture: components["schemas"]["Cover"];
            /** @example Drinks */
            category: string | null;
            package?: components["schemas"]["PackageKind"];
            price: components["schemas"]["Price"];
            stock: components["schemas"]["Stock"];
            sales: components["schemas"]["Sales"];
            isOnSale: boolean;
            isSpecial: boolean;
            createdAt: components["schemas"]["Instant"];
        };
        /** @description A name in each language. */
        Names: {
            "zh-cn": string;
            "zh-tw": string;
            en: string;
            ja: string;
        };
        CatalogueNames: components["schemas"]["Names"];
        /** @description Markdown. A language that is left out shows another's. */
        Descriptions: {
            "zh-cn"?: string;
            "zh-tw"?: string;
            en?: string;
            ja?: string;
        };
        VariantInput: {
            id?: components["schemas"]["Id"];
            names: components["schemas"]["CatalogueNames"];
            /**
             * Format: points
             * @example 24.9
             */
            price: number;
            /**
             * Format: points
             * @description Left out, it is the plan's PV ratio of the price.
             * @example 19.92
             */
            pv?: number;
            openingStock?: number;
            /** @default true */
            isOffered?: boolean;
        };
        ProductFields: {
            id?: components["schemas"]["Id"];
            /** @description As it was loaded. The call is refused if somebody has saved the product since. */
            version?: number;
            /** @example DR-101 */
            seriesNo?: string;
            names?: components["schemas"]["CatalogueNames"];
            descriptions?: components["schemas"]["Descriptions"];
            categoryId?: components["schemas"]["CategoryId"];
            package?: components["schemas"]["PackageKind"];
            /** @description URLs in the media library. The first is the cover. */
            pictures?: string[];
            /** Format: file */
            video?: string;
            /** @default true */
            isOnSale?: boolean;
            isSpecial?: boolean;
            /** @example M100003 */
            supplierNo?: string;
            /** @example 03-0000 0000 */
            purchasePhone?: string;
            country?: components["schemas"]["DeliveryCountry"];
            minimumQuantity?: components["schemas"]["MinimumQuantity"];
            excludedStates?: components["schemas"]["State"][];
            /**
             * Format: points
             * @description For each unit. Without it, the goods travel at the standard freight.
             * @example 5
             */
            freightWest?: number;
            /**
             * Format: points
             * @example 12
             */
            freightEast?: number;
            voucherRate?: components["schemas"]["VoucherRate"];
            requiresVoucher?: boolean;
            advertisingRate?: components["schemas"]["AdvertisingRate"];
            bundledVoucher?: components["schemas"]["BundledVoucher"];
            bundledAdvertising?: components["schemas"]["BundledAdvertising"];
            variants?: components["schemas"]["VariantInput"][];
        };
        ProductDraft: components["schemas"]["ProductFields"] & {
            /**
             * @description In percent of the price.
             * @example 80
             */
            pvRatio: number;
        };
        ProductInput: WithRequired<components["schemas"]["ProductFields"], "seriesNo" | "names" | "variants">;
        /**
         * @description Lower comes first. A new category goes last by default.
         * @example 10
         */
        CategoryPosition: number;
        Category: {
            id: components["schemas"]["Id"];
            /**
             * @description In the caller's language.
             * @example Drinks
             */
            name: string;
            names: components["schemas"]["CatalogueNames"];
            position: components["schemas"]["CategoryPosition"];
            /** @example 4 */
            productCount: number;
        };
        /** @description Paid once for an order, and waived from a price of goods. With no such price, never. */
        FreightRates: {
            /**
             * Format: points
             * @example 8
             */
            west: number;
            /**
             * Format: points
             * @example 150
             */
            westFreeFrom?: number | null;
            /**
             * Format: points
             * @example 15
             */
            east: number;
            /**
             * Format: points
             * @example 300
             */
            eastFreeFrom?: number | null;
        };
        StockRow: {
            id: components["schemas"]["Id"];
            /** @example DR-101 */
            seriesNo: string;
            name: components["schemas"]["GoodsName"];
            variantName: components["schemas"]["VariantName"];
            stock: components["schemas"]["Stock"];
            sales: components["schemas"]["Sales"];
            isOnSale: boolean;
        };
        StockMovement: {
            id: number;
            at: components["schemas"]["Instant"];
            /** @enum {string} */
            cause: "opening" | "adjusted" | "ordered" | "returned";
            /** @example 24 */
            change: number;
            /** @example 120 */
            stock: number;
            /**
             * @description An order's number, or a reason.
             * @example Delivery
             */
            reference: string;
            /** @example admin */
            actor: string | null;
        };
        /** @description What has to be paid, and how much of it vouchers and advertising points may pay. */
        Bill: {
            /**
             * Format: points
             * @example 208
             */
            total: number;
            /** @example false */
            requiresVoucher: boolean;
            /**
             * Format: points
             * @example 0
             */
            voucherLeast: number;
            /**
             * Format: points
             * @example 20
             */
            voucherMost: number;
            /**
             * Format: points
             * @example 10
             */
            advertisingMost: number;
        };
        /** @enum {string} */
        MallPayKind: "bonus" | "order" | "shopping" | "consumption" | "repeat";
        PaymentTerms: {
            bill: components["schemas"]["Bill"];
            balances: components["schemas"]["Balances"];
            payKinds: {
                id: components["schemas"]["MallPayKind"];
                /**
                 * @description With its balance.
                 * @example Bonus points · 5,000.00
                 */
                name: string;
            }[];
        };
        /** @description A line as she was shown it. */
        SeenLine: {
            variantId: components["schemas"]["Id"];
            quantity: number;
            /**
             * Format: points
             * @example 100
             */
            price: number;
            /**
             * Format: points
             * @example 80
             */
            pv: number;
        };
        Settlement: components["schemas"]["PaymentTerms"] & {
            quote: components["schemas"]["Quote"];
            /** @description To send back as `lines`. */
            seenLines: components["schemas"]["SeenLine"][];
            /**
             * @description Her orders that wait for payment.
             * @example 0
             */
            unpaid: number;
            /** @example 3 */
            mostUnpaid: number;
            /** @example 30 */
            unpaidMinutes: number;
        };
        PayKind: components["schemas"]["MallPayKind"];
        /** Format: points */
        Voucher: number;
        /** Format: points */
        Advertising: number;
        Remarks: string;
        /** @example O10000012 */
        OrderNo: string;
        /** @enum {string} */
        OrderKind: "repeat" | "joining" | "upgrade";
        /** @enum {string} */
        OrderStatus: "unpaid" | "awaitingApproval" | "toShip" | "toReceive" | "received" | "cancelled" | "refunded";
        OrderRow: {
            id: components["schemas"]["Id"];
            number: components["schemas"]["OrderNo"];
            kind: components["schemas"]["OrderKind"];
            status: components["schemas"]["OrderStatus"];
            memberNo: components["schemas"]["MemberNo"];
            /** @example Tan Wei Ling */
            memberName: string;
            /**
             * @description Its first product, and how many more it has.
             * @example White coffee
             */
            title: string;
            /** @example White coffee (15 sachets) × 2 */
            summary: string;
            /** Format: image */
            picture: string | null;
            /**
             * Format: points
             * @example 208
             */
            total: number;
            /**
             * Format: points
             * @example 160
             */
            pv: number;
            /** Format: date-time */
            placedAt: string;
            /** @example Tan Wei Ling */
            consignee: string;
            /** @example 012-345 6789 */
            phone: string;
            /** @example 8, Jalan Tasek, 31400 Ipoh, Perak */
            address: string;
            /** @example Pos Laju */
            courier: string | null;
            /** @example EP482913057MY */
            trackingNo: string | null;
            /** @example false */
            hasPendingRefund: boolean;
            /** @description What the caller may do with it now, if she has the permission. */
            can: ("pay" | "cancel" | "receive" | "delete" | "ship" | "track" | "restock")[];
        };
        OrderApplication: {
            id: components["schemas"]["Id"];
            /** @example R10000012 */
            number: string;
            status: components["schemas"]["ApprovalStatus"];
            /** @description Why it was rejected. */
            reason: string | null;
            appliedAt: components["schemas"]["Instant"];
            /** Format: date-time */
            decidedAt: string | null;
            canCancel: boolean;
        };
        OrderDetail: components["schemas"]["OrderRow"] & {
            lines: components["schemas"]["OrderLine"][];
            /**
             * Format: points
             * @example 200
             */
            goods: number;
            /**
             * Format: points
             * @example 8
             */
            freight: number;
            /** Format: points */
            bundledVoucher: number;
            /** Format: points */
            bundledAdvertising: number;
            /** @example Rattan */
            sellerName: string;
            /** @description Null for the company. */
            storeNo: string | null;
            /** @example Rattan */
            storeName: string;
            /** @example M100001 */
            payerNo: string;
            /**
             * @description A package's level.
             * @example Gold
             */
            levelName: string | null;
            remarks: string | null;
            payment: {
                kind: components["schemas"]["PointKind"];
                /**
                 * Format: points
                 * @example 188
                 */
                points: number;
                /**
                 * Format: points
                 * @example 20
                 */
                voucher: number;
                /** Format: points */
                advertising: number;
                /** @example T0000000481 */
                transactionNo: string;
                /** Format: date-time */
                paidAt: string;
            } | null;
            /** @description Why the payment failed, while the order is unpaid. */
            payFailure: string | null;
            /** Format: date-time */
            expiresAt: string | null;
            /** Format: date-time */
            shippedAt: string | null;
            /** Format: date-time */
            receivedAt: string | null;
            /** @enum {string|null} */
            cancelCause: "cancelled" | "expired" | "declined" | null;
            /** @description Where its PV stands with the awards. */
            volume: {
                /** @enum {string} */
                state: "waiting" | "suspended" | "counted" | "void" | "reversed";
                /** Format: date */
                countsOn: string | null;
            } | null;
            upgrade: components["schemas"]["OrderApplication"] | null;
            /** @description The refund that the caller could apply for now. */
            refundOffer: {
                /**
                 * @description In percent.
                 * @example 100
                 */
                rate: number;
                /**
                 * Format: points
                 * @example 208
                 */
                amount: number;
                /** Format: date */
                until: string;
            } | null;
            /** @description Why she cannot, if the order is hers and paid. */
            refundObstacle: string | null;
            /** @description The latest application for a refund. */
            refund: (components["schemas"]["OrderApplication"] & {
                /** @example 100 */
                rate: number;
                /** Format: points */
                amount: number;
                /** Format: points */
                deducted: number;
                remarks: string;
            }) | null;
        };
        PayOrder: components["schemas"]["PaymentTerms"] & {
            number: components["schemas"]["OrderNo"];
        };
        UpgradeTerms: {
            /** @description Whether the caller is a service center. */
            isCenter: boolean;
            /** @description Whether the member is the caller. */
            isSelf: boolean;
            /** @description Who is upgraded. Null for a number that is not in the caller's care. */
            member: {
                memberNo: components["schemas"]["MemberNo"];
                /** @example Tan Wei Ling */
                name: string;
                /** @example Silver */
                levelName: string;
                /** @example false */
                hasPendingRefund: boolean;
            } | null;
            /**
             * @description Her upgrade that waits.
             * @example null
             */
            pendingOrderId: number | null;
            /** @description The levels above hers. */
            levels: {
                /** @example gold */
                id: string;
                /** @example Gold */
                name: string;
                /**
                 * @description With the difference in price.
                 * @example Gold · 1,000.00
                 */
                label: string;
            }[];
            package: components["schemas"]["PackageTerms"];
            quote: components["schemas"]["Quote"];
            balances: components["schemas"]["Balances"];
        };
        /** @enum {string} */
        OrderSortKey: "placedAt";
        OrderList: {
            rows: components["schemas"]["OrderRow"][];
            total: components["schemas"]["Total"];
        };
        Tracking: {
            /** @example Pos Laju */
            courier: string | null;
            /** @example EP482913057MY */
            trackingNo: string | null;
            /** @description Newest first. Shipment and receipt are among them, and have no `id`. */
            events: {
                id: number | null;
                at: components["schemas"]["Instant"];
                /** @example Out for delivery */
                text: string;
            }[];
        };
        /** @example Pos Laju */
        Courier: string;
        /** @example EP482913057MY */
        TrackingNo: string;
        /** @example Out for delivery */
        EventText: string;
        ShipmentImport: {
            /**
             * @description The orders that were shipped.
             * @example 12
             */
            shipped: number;
            /**
             * @description The tracking events that were new.
             * @example 30
             */
            events: number;
            /** @example 0 */
            problemCount: number;
            /** @description The first 200. */
            problems: {
                /** @example 4 */
                row: number;
                /** @example Courier */
                column: string | null;
                message: string;
            }[];
        };
        MallSettings: {
            /**
             * @description In working days.
             * @example 10
             */
            refundWindow: number;
            /**
             * @description In percent.
             * @example 90
             */
            buyBackRate: number;
            /** @example 6 */
            buyBackMonths: number;
            /** @example 30 */
            unpaidMinutes: number;
            /** @example 3 */
            mostUnpaid: number;
            /** @description The kinds of points that a browser cannot pay with. */
            appOnly: components["schemas"]["MallPayKind"][];
        };
        /**
         * @description In working days.
         * @example 10
         */
        refundWindow: number;
        /**
         * @description In percent.
         * @example 90
         */
        buyBackRate: number;
        /** @example 6 */
        buyBackMonths: number;
        /** @example 30 */
        unpaidMinutes: number;
        /** @example 3 */
        mostUnpaid: number;
        /** @description The kinds of points that a browser cannot pay with. */
        appOnly: components["schemas"]["MallPayKind"][];
        /** @enum {string} */
        ApplicationKind: "withdrawal" | "remittance" | "upgrade" | "serviceCenter" | "refund";
        Application: {
            id: components["schemas"]["Id"];
            /** @example W10000012 */
            number: string;
            kind: components["schemas"]["ApplicationKind"];
            /** @example Withdrawal */
            kindName: string;
            memberNo: components["schemas"]["MemberNo"];
            /** @example Nur Aisyah Rahman */
            memberName: string;
            /**
             * Format: points
             * @description The points at stake.
             * @example 1000
             */
            amount: number | null;
            /**
             * Format: points
             * @description The points that were held for it.
             * @example 1000
             */
            held: number;
            status: components["schemas"]["ApprovalStatus"];
            /** @description Why it was rejected. */
            reason: string | null;
            appliedAt: components["schemas"]["Instant"];
            /** Format: date-time */
            decidedAt: string | null;
        };
        Fact: {
            /** @example Bank or wallet */
            label: string;
            /** @example Maybank */
            value: string;
        };
        ApplicationDetail: components["schemas"]["Application"] & {
            /** @example Farid Osman */
            decidedBy: string | null;
            /** @example MYR 980.00 · Maybank 514012345678 */
            summary: string;
            /**
             * @description What to know before deciding.
             * @example null
             */
            warning: string | null;
            facts: components["schemas"]["Fact"][];
            photos: string[];
        };
        /** @description Names an application whose detail is `terms`. */
        Decision: {
            id: components["schemas"]["Id"];
        };
        /** @description Names an application whose detail is `terms`, and says why it is rejected. */
        Rejection: {
            id: components["schemas"]["Id"];
            /** @description The applicant reads it. */
            reason: string;
        };
        ApplicationIds: components["schemas"]["Id"][];
        BulkResult: {
            /** @example 2 */
            decided: number;
            /** @example 0 */
            refused: number;
            results: {
                id: components["schemas"]["Id"];
                /** @example W10000012 */
                number: string;
                /** @example Approved */
                message: string;
                /** @description The key of its refusal. */
                error: string | null;
            }[];
        };
        /** @description The applicant reads it. */
        reason: string;
        Recipient: {
            /**
             * @example ready
             * @enum {string}
             */
            state: "ready" | "unknown" | "self" | "frozen";
            /** @example M100002 */
            memberNo: string | null;
            /**
             * @description Masked.
             * @example T** W** L***
             */
            name: string | null;
        };
        /** @enum {string} */
        TransferKind: "bonus" | "order" | "shopping";
        Transfer: {
            id: components["schemas"]["Id"];
            /** @example T10000012 */
            number: string;
            at: components["schemas"]["Instant"];
            /** @example M100001 */
            fromMemberNo: string;
            /**
             * @description Masked.
             * @example N** A*****
             */
            fromName: string;
            /** @example M100002 */
            toMemberNo: string;
            /**
             * @description Masked.
             * @example T** W** L***
             */
            toName: string;
            kind: components["schemas"]["TransferKind"];
            /**
             * Format: points
             * @example 100
             */
            points: number;
            /**
             * Format: points
             * @example 0
             */
            fee: number;
            /**
             * Format: points
             * @example 100
             */
            received: number;
            /**
             * Format: points
             * @description Of the sender, who alone is told.
             * @example 5000
             */
            balanceBefore: number | null;
            remarks: string | null;
        };
        /** @enum {string} */
        ConversionDirection: "bonusToOrder" | "orderToBonus";
        Conversion: {
            id: components["schemas"]["Id"];
            /** @example X10000012 */
            number: string;
            at: components["schemas"]["Instant"];
            direction: components["schemas"]["ConversionDirection"];
            /**
             * Format: points
             * @example 100
             */
            points: number;
            /**
             * Format: points
             * @description Of the kind that was given up.
             * @example 5000
             */
            balanceBefore: number;
        };
        /** @enum {string} */
        RemittanceKind: "order" | "shopping" | "declaration";
        Remittance: {
            id: components["schemas"]["Id"];
            /** @example R10000012 */
            number: string;
            status: components["schemas"]["ApprovalStatus"];
            kind: components["schemas"]["RemittanceKind"];
            /** @example MYR */
            currency: string;
            /**
             * Format: points
             * @example 500
             */
            amount: number;
            /**
             * Format: points
             * @example 500
             */
            points: number;
            /** @example MB240311-88412 */
            reference: string;
            /** Format: image */
            receipt: string | null;
            remarks: string | null;
            /** @description Why it was rejected. */
            reason: string | null;
            appliedAt: components["schemas"]["Instant"];
            /** Format: date-time */
            decidedAt: string | null;
        };
        PayoutBatch: {
            id: components["schemas"]["Id"];
            /** @example B10000012 */
            number: string;
            /** @enum {string} */
            status: "sent" | "paid" | "partlyFailed" | "failed";
            /** Format: date-time */
            createdAt: string;
            /** @example Farid Osman */
            createdBy: string;
            /** @example 3 */
            count: number;
            /**
             * Format: points
             * @example 2940
             */
            total: number;
            /** @example 0 */
            failed: number;
            /** @example 3 */
            unsettled: number;
            /**
             * Format: points
             * @example 2940
             */
            unsettledTotal: number;
        };
        /** @enum {string} */
        PayoutStatus: "waiting" | "sent" | "paid" | "failed";
        Payout: {
            id: components["schemas"]["Id"];
            /** @example W10000012 */
            number: string;
            status: components["schemas"]["PayoutStatus"];
            /** @example B10000012 */
            batch: string | null;
            memberNo: components["schemas"]["MemberNo"];
            bankName: components["schemas"]["BankName"];
            accountNumber: components["schemas"]["AccountNumber"];
            accountName: components["schemas"]["AccountName"];
            /**
             * Format: points
             * @example 1000
             */
            points: number;
            /**
             * Format: points
             * @example 20
             */
            fee: number;
            /**
             * Format: points
             * @example 980
             */
            payout: number;
            reason: string | null;
            /** Format: date-time */
            settledAt: string | null;
        };
        Grant: {
            id: components["schemas"]["Id"];
            /** @example G10000012 */
            number: string;
            status: components["schemas"]["ApprovalStatus"];
            memberNo: components["schemas"]["MemberNo"];
            /** @example Nur Aisyah Rahman */
            memberName: string;
            kind: components["schemas"]["PointKind"];
            /**
             * Format: points
             * @example 100
             */
            points: number;
            /** @example Prize of the March campaign */
            reason: string;
            /** Format: date-time */
            requestedAt: string;
            /** @example Farid Osman */
            requestedBy: string | null;
            decidedBy: string | null;
            /**
             * @description Whether the caller asked for it.
             * @example false
             */
            isOwn: boolean;
        };
        WalletRules: {
            /**
             * Format: points
             * @example 100
             */
            withdrawalMinimum: number;
            /**
             * Format: points
             * @example 10
             */
            withdrawalMultiple: number;
            /** @example 2 */
            withdrawalFeeRate: number;
            /**
             * Format: points
             * @example 20000
             */
            withdrawalDailyCap: number;
            /**
             * Format: points
             * @example 10
             */
            transferMinimum: number;
            /**
             * Format: points
             * @example 10
             */
            transferMultiple: number;
            /** @example 0 */
            transferFeeRate: number;
            /**
             * Format: points
             * @example 20000
             */
            conversionDailyCap: number;
            /**
             * Format: points
             * @example 10000
             */
            grantThreshold?: number | null;
        };
        /**
         * @description Money for one point.
         * @example 1
         */
        CurrencyRate: number;
        Currency: {
            id: components["schemas"]["Id"];
            /** @example MYR */
            code: string;
            /**
             * @description In the caller's language.
             * @example Ringgit
             */
            name: string;
            names: components["schemas"]["Names"];
            rate: components["schemas"]["CurrencyRate"];
            /** @example false */
            isOriginal: boolean;
        };
        /**
         * @description By default the caller. Any other member needs `admin.member.read` or `admin.report.read`.
         * @example M100001
         */
        Whose: string;
        AwardStanding: {
            memberNo: components["schemas"]["MemberNo"];
            name: string;
            /** Format: date */
            lastClosedDay: string | null;
            /** Format: points */
            owed: number;
            /**
             * Format: date
             * @description The first day of her present debt.
             */
            owedSince: string | null;
        };
        AwardDay: {
            /** Format: date */
            day: string;
            /** Format: points */
            awarded: number;
            /** Format: points */
            repaid: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            net: number;
            /** Format: points */
            owed: number;
        };
        /** @description `awarded` is the sum of the lines, reversals included, and `repaid` is what went to her debt. `gross` = `tax` + `repeat` + `net`, and `net` is paid in bonus points. */
        AwardSums: {
            /** Format: points */
            awarded: number;
            /** Format: points */
            repaid: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            net: number;
        };
        AwardDayList: {
            rows: components["schemas"]["AwardDay"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["AwardSums"];
        };
        AwardPayout: {
            /** Format: date */
            day: string;
            /** Format: points */
            awarded: number;
            /** Format: points */
            repaid: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            net: number;
            /** Format: points */
            owed: number;
            /** Format: points */
            owedBefore: number;
            /** @example 1 */
            planVersion: number;
            /** @description In the caller's language. */
            explanation: string;
        };
        /** @enum {string} */
        Award: "direct" | "spot" | "service" | "repeat" | "promotion" | "layer" | "pairing" | "leader" | "welfare";
        AwardLine: {
            id: number;
            /** Format: date */
            day: string;
            award: components["schemas"]["Award"];
            /**
             * Format: points
             * @description A reversal's is negative.
             */
            amount: number;
            /** @description In the caller's language. */
            explanation: string;
            /** Format: points */
            base: number;
            rate: number;
            /** @example 1 */
            planVersion: number;
            orderNo: string | null;
            /** @description The line that it takes back. */
            reverses: number | null;
            /** Format: date */
            reversesDay: string | null;
            /** Format: date */
            reversedOn: string | null;
        };
        AwardLineSum: {
            /** Format: points */
            amount: number;
        };
        AwardLineList: {
            rows: components["schemas"]["AwardLine"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["AwardLineSum"];
        };
        /**
         * @description A version is `replaced` if a newer one starts no later, so that it closes no day.
         * @enum {string}
         */
        PlanStatus: "scheduled" | "inForce" | "past" | "replaced";
        PlanLevel: {
            id: string;
            name: string;
            /** Format: points */
            price: number;
            directRate: number;
            spotDepth: number;
            pairingRate: number;
            /** Format: points */
            pairingCap: number;
            layerDepth: number;
            leaderDepth: number;
        };
        PlanRule: {
            title: string;
            text: string;
        };
        PlanSentence: {
            /** @description In the caller's language. */
            text: string;
        };
        Plan: {
            /** @example 2 */
            version: number;
            /**
             * Format: date
             * @description Null for the first version.
             */
            startsOn: string | null;
            status: components["schemas"]["PlanStatus"];
            /** @example 53 */
            mostPayable: number;
            levels: components["schemas"]["PlanLevel"][];
            rules: components["schemas"]["PlanRule"][];
            /** @description From the version that was in force before it. */
            changes: components["schemas"]["PlanSentence"][];
        };
        PlanVersion: {
            /** @example 2 */
            version: number;
            /**
             * Format: date
             * @description Null for the first version.
             */
            startsOn: string | null;
            status: components["schemas"]["PlanStatus"];
            /** @example 53 */
            mostPayable: number;
            /** Format: date-time */
            publishedAt: string | null;
            publishedBy: string | null;
        };
        PlanVersionList: {
            rows: components["schemas"]["PlanVersion"][];
            total: components["schemas"]["Total"];
        };
        /** @description The draft's revision as the caller saw it. If it has moved on, the call is refused. */
        DraftRevision: number;
        LevelForm: {
            /** @description Left out for a new one. */
            id?: string;
            names: components["schemas"]["Names"];
            /** Format: points */
            price: number;
            /** @default 0 */
            directRate: number;
            /** @default 0 */
            spotDepth: number;
            /** @default 0 */
            pairingRate: number;
            /**
             * Format: points
             * @default 0
             */
            pairingCap: number;
            /** @default 0 */
            layerDepth: number;
            /** @default 0 */
            leaderDepth: number;
        };
        PromotionForm: {
            from: components["schemas"]["From"];
            to: components["schemas"]["To"];
            /** @example 5 */
            rate: number;
        };
        WelfareLevelForm: {
            /** @description Left out for a new one. */
            id?: string;
            names: components["schemas"]["Names"];
            /** @example 5 */
            rate: number;
            minDirects: number;
        };
        PlanForm: {
            revision: components["schemas"]["DraftRevision"];
            levels: components["schemas"]["LevelForm"][];
            /** @example 5 */
            spotRate: number;
            /** @example 5 */
            serviceRate: number;
            /** @description In percent, for the first generation and each one after it. */
            repeatRates: number[];
            promotions: components["schemas"]["PromotionForm"][];
            /** @example 5 */
            layerRate: number;
            /** @example 5 */
            fundRate: number;
            /** @description In percent, for the first generation and each one after it. */
            leaderRates: number[];
            welfareLevels: components["schemas"]["WelfareLevelForm"][];
            /** @example 5 */
            taxRate: number;
            /** Format: points */
            taxAbove: number | null;
            /** @example 5 */
            repeatShare: number;
            /** @example 5 */
            pvRatio: number;
        };
        PlanDraft: {
            settings: components["schemas"]["PlanForm"];
            levels: components["schemas"]["PlanLevel"][];
            hasDraft: boolean;
            /** Format: date-time */
            changedAt: string | null;
            changedBy: string | null;
            /** @example 55 */
            mostPayable: number;
            inForce: components["schemas"]["PlanVersion"];
            /** @description The version that starts last, if that is after today. */
            scheduled: {
                version: number;
                startsOn: components["schemas"]["Day"];
            } | null;
            /** @description From the plan in force. */
            changes: components["schemas"]["PlanSentence"][];
            /** @description Why it cannot be published. */
            obstacles: string[];
            today: components["schemas"]["Day"];
        };
        TrialSides: {
            /** Format: points */
            current: number;
            /** Format: points */
            draft: number;
            /** Format: points */
            difference: number;
        };
        TrialAward: {
            award: components["schemas"]["Award"];
            /** Format: points */
            current: number;
            /** Format: points */
            draft: number;
            /** Format: points */
            difference: number;
        };
        TrialMember: {
            memberNo: components["schemas"]["MemberNo"];
            memberName: string;
            /** Format: points */
            current: number;
            /** Format: points */
            draft: number;
            /** Format: points */
            difference: number;
        };
        /** @description Sums of award lines, before debts and tax. A ratio is in percent of a net PV above zero. */
        PlanTrial: {
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
            /** Format: points */
            netPv: number;
            /**
             * Format: points
             * @description What those days really awarded.
             */
            paid: number;
            total: components["schemas"]["TrialSides"];
            currentRatio: number | null;
            draftRatio: number | null;
            awards: components["schemas"]["TrialAward"][];
            gainers: number;
            losers: number;
            gains: components["schemas"]["TrialMember"][];
            losses: components["schemas"]["TrialMember"][];
        } | null;
        CloseStatus: {
            /** @enum {string} */
            state: "upToDate" | "due" | "requested" | "running" | "failed";
            /** Format: date */
            lastClosedDay: string | null;
            /** Format: date */
            day: string | null;
            dueDays: number;
            /** @example reading */
            step: string | null;
            progress: number;
            /** Format: date-time */
            failedAt: string | null;
            /** @description The error of the last try. */
            failure: string | null;
        };
        CloseFigures: {
            /** Format: date */
            day: string;
            planVersion: number;
            orders: number;
            refunds: number;
            /** Format: points */
            netPv: number;
            /** Format: points */
            awarded: number;
            payees: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            net: number;
            /** Format: points */
            fundAdded: number;
            /** Format: points */
            fundPaid: number;
            /** Format: points */
            fundCut: number;
            /** Format: points */
            fund: number;
        };
        CloseAward: {
            award: components["schemas"]["Award"];
            /** Format: points */
            amount: number;
        };
        ClosePreview: {
            figures: components["schemas"]["CloseFigures"];
            /** @description If not it is today as it stands. */
            isFinished: boolean;
            awards: components["schemas"]["CloseAward"][];
        } | null;
        Close: {
            /** Format: date */
            day: string;
            planVersion: number;
            orders: number;
            refunds: number;
            /** Format: points */
            netPv: number;
            /** Format: points */
            awarded: number;
            payees: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            net: number;
            /** Format: points */
            fundAdded: number;
            /** Format: points */
            fundPaid: number;
            /** Format: points */
            fundCut: number;
            /** Format: points */
            fund: number;
            /** Format: date-time */
            closedAt: string;
            closedBy: string | null;
        };
        CloseSums: {
            /** Format: points */
            netPv: number;
            /** Format: points */
            awarded: number;
            /** Format: points */
            gross: number;
        };
        CloseList: {
            rows: components["schemas"]["Close"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["CloseSums"];
        };
        Attention: {
            /** @description Those that can still be paid. */
            unpaidOrders: number;
            /** @description Orders that are shipped, and not confirmed. */
            parcels: number;
            unreadNotices: number;
            /**
             * Format: points
             * @description Reversed awards that she still owes.
             */
            owed: number;
            /** @description She has bonus points, and no enabled account to withdraw them to. */
            lacksCollectionAccount: boolean;
            lacksTransactionPassword: boolean;
            /** @description Her level, while its package has not counted. */
            waitingLevel: {
                /** @example Gold */
                name: string;
                earnsFrom: components["schemas"]["Day"];
            } | null;
            /** @description Her 10 latest that are pending, or were rejected in the last 7 days and not made again. */
            applications: {
                id: components["schemas"]["Id"];
                /** @example W10000012 */
                number: string;
                kind: components["schemas"]["ApplicationKind"];
                /** @enum {string} */
                status: "pending" | "rejected";
                /**
                 * @description In the caller's language.
                 * @example Withdrawal awaits approval
                 */
                text: string;
                /** @example The name differs from yours. */
                reason: string | null;
                /** @description The order of a refund. */
                orderId: number | null;
            }[];
        };
        OwnResults: {
            /**
             * Format: date
             * @description Null before the first close.
             */
            closedDay: string | null;
            /** Format: points */
            lastNet: number;
            /** Format: points */
            net: number;
            /** @description The 30 days up to the last close. Empty if she had no award in them. */
            days: {
                /** Format: date */
                day: string;
                /** Format: points */
                net: number;
            }[];
            /** @description Left, right and third. Empty before the first close. */
            areas: {
                position: components["schemas"]["Position"];
                /** Format: points */
                volume: number;
                /** Format: points */
                carry: number;
            }[];
        };
        WaitingWork: {
            /** @description Pending, of the kinds that she decides. */
            applications: number | null;
            ordersToShip: number | null;
            payoutsToBatch: number | null;
            /** @description Sent, and not marked paid or failed. */
            payoutsToSettle: number | null;
            /** @description Those that she can confirm. */
            grants: number | null;
            /** @description What has no reply yet. */
            feedback: number | null;
            /** @description The days that a failed close holds up. */
            failedCloses: number | null;
        };
        CompanyResults: {
            /** Format: points */
            sales: number;
            /** Format: points */
            salesToday: number;
            newMembers: number;
            /**
             * @description Awards as a percentage of net PV, over those days that are closed. Null without PV.
             * @example 42.5
             */
            payoutRatio: number | null;
            days: {
                /** Format: date */
                day: string;
                /** Format: points */
                sales: number;
                newMembers: number;
            }[];
        };
        PointsOutstanding: {
            kinds: components["schemas"]["Balances"];
            /** Format: points */
            total: number;
        };
        DatePreset: {
            /** @example thisMonth */
            name: string;
            label: string;
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
        };
        ReportStart: {
            /** @description The same as `getReport` gives. */
            report: {
                [key: string]: unknown;
            };
            /** Format: date */
            closedDay: string | null;
            /** @description The longest range. */
            mostDays: number;
            presets: components["schemas"]["DatePreset"][];
        };
        /**
         * @description With `admin.report.read` any member, and by default the company. Anybody else gets her own figures, and can name only herself.
         * @example M100001
         */
        WhoseFigures: string;
        /**
         * @description What one point of `series` covers. A week starts on Monday.
         * @default day
         * @enum {string}
         */
        Period: "day" | "week" | "month";
        ReportHeading: {
            /**
             * @description Null for the company.
             * @example M100001
             */
            memberNo: string | null;
            /** Format: date */
            closedDay: string | null;
            /** @description Whose figures these are, and from which tree and close. */
            caption: string;
        };
        PerformanceSums: {
            /** Format: points */
            joining: number;
            /** Format: points */
            joiningPv: number;
            /** Format: points */
            upgrade: number;
            /** Format: points */
            upgradePv: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            repeatPv: number;
            /** Format: points */
            sales: number;
            /** Format: points */
            pv: number;
            /** Format: points */
            left: number;
            /** Format: points */
            right: number;
            /** Format: points */
            third: number;
            /** Format: points */
            areaPv: number;
        };
        PerformancePoint: components["schemas"]["PerformanceSums"] & {
            /** Format: date */
            day: string;
        };
        Carries: {
            /** Format: points */
            carryLeft: number;
            /** Format: points */
            carryRight: number;
            /** Format: points */
            carryThird: number;
        };
        PerformanceDay: components["schemas"]["PerformancePoint"] & components["schemas"]["Carries"];
        PerformanceArea: {
            position: components["schemas"]["Position"];
            people: number;
            layers: number;
            newPeople: number;
            /** Format: points */
            newVolume: number;
            /** Format: points */
            carry: number;
        };
        PerformanceReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["PerformanceDay"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["PerformanceSums"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["PerformancePoint"][];
            areas: components["schemas"]["PerformanceArea"][];
        };
        /** @enum {string} */
        IncomeItem: "direct" | "spot" | "service" | "repeat" | "promotion" | "layer" | "pairing" | "leader" | "welfare" | "debtChange" | "tax" | "repeatShare";
        IncomeLine: {
            item: components["schemas"]["IncomeItem"];
            /** Format: points */
            reversed: number;
            /** Format: points */
            amount: number;
        };
        /** @description `awarded` + `debtChange` = `gross` = `tax` + `repeatShare` + `net`. */
        PayoutSums: {
            /** Format: points */
            awarded: number;
            /** Format: points */
            debtChange: number;
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
            /** Format: points */
            repeatShare: number;
            /** Format: points */
            net: number;
        };
        IncomeSummary: components["schemas"]["PayoutSums"] & {
            /** Format: points */
            reversed: number;
        };
        IncomeReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["IncomeLine"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["IncomeSummary"];
            /** @description The nine awards alone. */
            awards: components["schemas"]["IncomeLine"][];
        };
        DailyIncomeSums: components["schemas"]["PayoutSums"] & {
            /** Format: points */
            direct: number;
            /** Format: points */
            spot: number;
            /** Format: points */
            service: number;
            /** Format: points */
            repeat: number;
            /** Format: points */
            promotion: number;
            /** Format: points */
            layer: number;
            /** Format: points */
            pairing: number;
            /** Format: points */
            leader: number;
            /** Format: points */
            welfare: number;
        };
        DailyIncome: components["schemas"]["DailyIncomeSums"] & {
            /** Format: date */
            day: string;
            /** @description The report’s own. */
            memberNo: string | null;
        };
        DailyIncomePoint: components["schemas"]["DailyIncomeSums"] & {
            /** Format: date */
            day: string;
        };
        DailyIncomeReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["DailyIncome"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["DailyIncomeSums"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["DailyIncomePoint"][];
        };
        Indicators: {
            /** Format: points */
            gross: number;
            /** Format: points */
            net: number;
            /** Format: points */
            sales: number;
            /** Format: points */
            pv: number;
            orders: number;
            /** Format: points */
            countedPv: number;
            newMembers: number;
        };
        AnalysisPeriod: components["schemas"]["Indicators"] & {
            /** Format: date */
            day: string;
        };
        AnalysisReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["AnalysisPeriod"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["Indicators"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["AnalysisPeriod"][];
        };
        /**
         * @default income
         * @enum {string}
         */
        RankingBasis: "income" | "sales" | "growth";
        RankedFigures: {
            /** Format: points */
            income: number;
            /** Format: points */
            sales: number;
            growth: number;
        };
        RankedMember: components["schemas"]["RankedFigures"] & {
            /** @description Her line in the list, from 1. */
            place: number;
            rank: number;
            name: string;
            /**
             * @description Only with `admin.report.read`.
             * @example M100001
             */
            memberNo?: string;
            /** @description Whether she is the report’s member. */
            isOwn: boolean;
        };
        /** @description The sums of the list. `own` is the report’s member’s, whether she is in the list or not. */
        RankingSummary: components["schemas"]["RankedFigures"] & {
            /** @description Null outside the list. */
            ownRank: number | null;
            own?: components["schemas"]["RankedFigures"];
        };
        RankingReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["RankedMember"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["RankingSummary"];
        };
        RegionSums: {
            members: number;
            newMembers: number;
            orders: number;
            /** Format: points */
            sales: number;
            /** Format: points */
            pv: number;
        };
        /** @description The names are in the caller’s language. */
        Region: components["schemas"]["RegionSums"] & {
            key: string;
            /** @example Malaysia */
            country: string;
            /** @example Selangor */
            state: string;
        };
        RegionReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["Region"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["RegionSums"];
            /** @description The rows of all pages. */
            regions: components["schemas"]["Region"][];
        };
        TaxSums: {
            /** Format: points */
            gross: number;
            /** Format: points */
            tax: number;
        };
        TaxDay: components["schemas"]["TaxSums"] & {
            /** Format: date */
            day: string;
        };
        TaxReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["TaxDay"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["TaxSums"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["TaxDay"][];
        };
        WelfareSums: {
            /** Format: points */
            paid: number;
        };
        /** @description A month is given as its first day. */
        WelfareMonth: components["schemas"]["WelfareSums"] & {
            /** Format: date */
            month: string;
        };
        WelfarePool: components["schemas"]["WelfareMonth"] & {
            key: string;
            /** @example Star */
            level: string;
            /** Format: percent */
            rate: number;
            /** Format: points */
            pool: number;
            holders: number;
            /** Format: points */
            share: number;
        };
        WelfareReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["WelfarePool"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["WelfareSums"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["WelfareMonth"][];
        };
        /** @description A month is given as its first day. */
        IncomeMonth: components["schemas"]["PayoutSums"] & {
            /** Format: date */
            month: string;
        };
        /** @description A whole calendar year. `broughtForward` was paid before an import. */
        YearIncome: {
            /** Format: points */
            gross: number;
            /** Format: points */
            broughtForward: number;
            /** Format: points */
            total: number;
        };
        /** @example 2026 */
        Year: number;
        IncomeYear: components["schemas"]["YearIncome"] & {
            year: components["schemas"]["Year"];
            /** @description How many are above the threshold: 0 or 1 for one member. */
            flagged: number;
        };
        /**
         * Format: points
         * @description A member whose income of a calendar year is above this is flagged for form CP58.
         * @example 5000
         */
        Threshold: number;
        YearlyIncomeReport: components["schemas"]["ReportHeading"] & {
            rows: components["schemas"]["IncomeMonth"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["PayoutSums"];
            /** @description Every period of the range, oldest first, with zeros where nothing happened. */
            series: components["schemas"]["IncomeMonth"][];
            /** @description Each year that the range touches. */
            years: components["schemas"]["IncomeYear"][];
            threshold: components["schemas"]["Threshold"];
        };
        AmountSum: {
            /** Format: points */
            amount: number;
        };
        WelfareAward: components["schemas"]["AmountSum"] & {
            key: string;
            /** Format: date */
            day: string;
            memberNo: components["schemas"]["MemberNo"];
            name: string;
            /** @example Star */
            level: string;
            directs: number;
        };
        WelfareAwardList: {
            rows: components["schemas"]["WelfareAward"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["AmountSum"];
        };
        YearStatement: {
            companyName: string;
            memberNo: components["schemas"]["MemberNo"];
            name: string;
            /** Format: date */
            closedDay: string | null;
            /** @description Whether the year’s last day is closed. */
            isFinal: boolean;
            threshold: components["schemas"]["Threshold"];
            income: components["schemas"]["IncomeYear"];
            payout: components["schemas"]["PayoutSums"];
            awards: components["schemas"]["IncomeLine"][];
            months: components["schemas"]["IncomeMonth"][];
        };
        ReportableMember: components["schemas"]["YearIncome"] & {
            year: components["schemas"]["Year"];
            memberNo: components["schemas"]["MemberNo"];
            name: string;
            /** Format: points */
            tax: number;
        };
        ReportableSums: components["schemas"]["YearIncome"] & {
            /** Format: points */
            tax: number;
        };
        ReportableMemberList: {
            rows: components["schemas"]["ReportableMember"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["ReportableSums"];
        };
        DayEarner: components["schemas"]["AmountSum"] & {
            memberNo: components["schemas"]["MemberNo"];
            name: string;
        };
        DayEarnerList: {
            rows: components["schemas"]["DayEarner"][];
            total: components["schemas"]["Total"];
            summary: components["schemas"]["AmountSum"];
        };
        ReportSettings: {
            threshold: components["schemas"]["Threshold"];
        };
        FeedbackTerms: {
            /**
             * @example [
             *       "delivery",
             *       "other"
             *     ]
             */
            types: string[];
            /**
             * @description How many of hers wait for a reply.
             * @example 1
             */
            open: number;
            /** @example 5 */
            limit: number;
        };
        /**
         * @description A value of the dictionary `feedbackType`, which administrators edit.
         * @example delivery
         */
        FeedbackType: string;
        /** @enum {string} */
        FeedbackStatus: "open" | "replied" | "closed" | "withdrawn";
        Feedback: {
            id: components["schemas"]["Id"];
            memberNo: components["schemas"]["MemberNo"];
            /** @example Siti Aminah */
            memberName: string;
            type: components["schemas"]["FeedbackType"];
            /**
             * @description The type's label. For a type that was deleted since, the label that she chose.
             * @example Orders and delivery
             */
            typeName: string;
            /** @example Please add Sunday delivery. */
            suggestion: string;
            /**
             * @description The start of the suggestion, on one line.
             * @example Please add Sunday delivery.
             */
            excerpt: string;
            /** Format: image */
            picture: string | null;
            status: components["schemas"]["FeedbackStatus"];
            /** Format: date-time */
            sentAt: string;
            /** @description Oldest first. */
            replies: {
                at: components["schemas"]["Instant"];
                /**
                 * @description The writer's name. A member gets null.
                 * @example Arjun Nair
                 */
                by: string | null;
                /** @example Thank you. We have passed it on. */
                text: string;
            }[];
        };
        Client: {
            id: components["schemas"]["Id"];
            /** @example Android app */
            name: string;
            /** @example rattan-android */
            key: string;
            /** @example kq3Vn0b8XwZr5TuYc2HdJ7mA */
            secret: string;
            /** @enum {string} */
            status: "enabled" | "disabled";
            /**
             * @description It is the web app, which can only be renamed.
             * @example false
             */
            isOriginal: boolean;
        };
        /** @example Android app */
        ClientName: string;
    };
    responses: {
        /** @description The call was refused, and changed nothing. After a 5xx status that is not known. */
        Refusal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Refusal"];
            };
        };
        /** @description The new session. A browser's key works only with the cookie that this answer sets. */
        Session: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @constant */
                    code: 1;
                    message: string;
                    data: components["schemas"]["Session"];
                };
            };
        };
        /** @description The call was refused. Its data says what the next try must add. */
        SignInRefusal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @enum {integer} */
                    code: 0 | -100 | -200;
                    error: string;
                    message: string;
                    fields?: {
                        [key: string]: string;
                    };
                    data: {
                        needsImageCode?: boolean;
                        needsTotp?: boolean;
                        /** @description For staff with no authenticator yet. Its first code enrols it. */
                        enrolment?: {
                            /** @description An otpauth link. */
                            link: string;
                            /** @description The same secret in base 32. */
                            key: string;
                        };
                    } | null;
                };
            };
        };
        /** @description It is done. */
        Done: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @constant */
                    code: 1;
                    message: string;
                    data: null;
                };
            };
        };
        /** @description The change is stored. */
        Changed: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @constant */
                    code: 1;
                    message: string;
                    data: components["schemas"]["EntryAt"];
                };
            };
        };
        /** @description What a client needs before it asks for figures. */
        Start: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    /** @constant */
                    code: 1;
                    message: string;
                    data: components["schemas"]["ReportStart"];
                };
            };
        };
        /** @description The report’s table, with its summary as the last row. */
        Workbook: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
            };
        };
    };
    parameters: {
        /** @description Any unique text. Sending the call again with the same key gives the first answer. */
        IdempotencyKey: string;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    createToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    account: components["schemas"]["Account"];
                    password: components["schemas"]["Password"];
                    totp?: components["schemas"]["Totp"];
                };
            };
        };
        responses: {
            200: components["responses"]["Session"];
            "4XX": components["responses"]["SignInRefusal"];
            default: components["responses"]["Refusal"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    account: components["schemas"]["Account"];
                    password: components["schemas"]["Password"];
                    totp?: components["schemas"]["Totp"];
                    imageCode?: components["schemas"]["ImageAnswer"];
                    remember?: components["schemas"]["Remember"];
                };
            };
        };
        responses: {
            200: components["responses"]["Session"];
            "4XX": components["responses"]["SignInRefusal"];
            default: components["responses"]["Refusal"];
        };
    };
    signOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getUserBaseInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The caller. Staff hold no points, so their balances are zero. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["User"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMyMenu: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The items that the caller's permissions allow. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            menu: components["schemas"]["MenuItem"][];
                            permissions: string[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDictionary: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The options, labelled in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Dictionary"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDictionaries: {
        parameters: {
            query?: {
                page?: components["schemas"]["Page"];
                pageSize?: components["schemas"]["PageSize"];
                order?: components["schemas"]["Order"];
                prop?: "name";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of dictionaries. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["DictionaryRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDictionaryTree: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dictionaries, labelled in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            dictionaries: components["schemas"]["Dictionary"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listLog: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at";
                    /** @description An account. */
                    actor?: string;
                    topic?: components["schemas"]["LogTopic"];
                    /** @description A part of the subject, or a whole member number, reference or IP address. */
                    search?: string;
                    action?: components["schemas"]["LogAction"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of the log, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["LogLine"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    runAudit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What each check found. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            passed: boolean;
                            checkedAt: components["schemas"]["Instant"];
                            checks: components["schemas"]["AuditCheck"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    downloadBackup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: components["schemas"]["Password"];
                };
            };
        };
        responses: {
            /** @description The backup, streamed. A failure midway breaks the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listNotices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at";
                    status?: components["schemas"]["ReadStatus"];
                };
            };
        };
        responses: {
            /** @description One page of notices, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Notice"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    markNoticesRead: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all of the caller's notices. */
                    ids?: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description How many were unread until now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            marked: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listBulletins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "startsAt";
                    kind?: components["schemas"]["BulletinKind"];
                    search?: components["schemas"]["BulletinSearch"];
                    status?: components["schemas"]["ReadStatus"];
                };
            };
        };
        responses: {
            /** @description One page of bulletins. With no `prop`, the pinned come first, and then the newest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["BulletinRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The bulletin. Asking for it does not mark it as read. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Bulletin"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    markBulletinsRead: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all that are on show. Any other ID is ignored. */
                    ids?: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description How many were unread until now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            marked: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getBadges: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each count is 0 for somebody who may not open what it counts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /**
                             * @description Unread bulletins.
                             * @example 3
                             */
                            bulletins: number;
                            /**
                             * @description Unread notices.
                             * @example 2
                             */
                            notices: number;
                            /**
                             * @description Lines in her cart.
                             * @example 2
                             */
                            cart: number;
                            /**
                             * @description Pending applications of the kinds that she decides.
                             * @example 4
                             */
                            approvals: number;
                            /**
                             * @description Feedback that waits for a reply.
                             * @example 2
                             */
                            feedback: number;
                            /**
                             * @description Emails that were given up.
                             * @example 0
                             */
                            failedEmails: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAllBulletins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "changedAt";
                    kind?: components["schemas"]["BulletinKind"];
                    search?: components["schemas"]["BulletinSearch"];
                    state?: components["schemas"]["BulletinState"];
                };
            };
        };
        responses: {
            /** @description One page of bulletins, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["ManagedBulletin"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getBulletinForm: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id?: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description The bulletin. Without an ID, what a new one starts from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulletinFields"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    previewBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The bulletin in each language, whatever its state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulletinPreview"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulletinInput"];
            };
        };
        responses: {
            /** @description What was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulletinVersion"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    publishBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulletinVersion"];
            };
        };
        responses: {
            /** @description Its new version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulletinVersion"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    withdrawBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulletinVersion"];
            };
        };
        responses: {
            /** @description Its new version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulletinVersion"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteBulletin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["BulletinVersion"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listFailedEmails: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at";
                    state?: components["schemas"]["FailedEmailState"];
                };
            };
        };
        responses: {
            /** @description One page of them, newest first. One that has gone out since is not listed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["FailedEmail"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resendEmails: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all that were given up. */
                    ids?: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description How many are queued again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    dismissEmails: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Without it, all that were given up. */
                    ids?: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description How many were forgotten. Their notices stay. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            count: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCollectionAccounts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt" | "bankName";
                };
            };
        };
        responses: {
            /** @description One page of accounts, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["CollectionAccount"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCollectionAccountTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many accounts the caller has and may have, her name as a suggestion, and the banks and e-wallets to choose from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 1 */
                            count: number;
                            /** @example 10 */
                            limit: number;
                            banks: components["schemas"]["Option"][];
                            eWallets: components["schemas"]["Option"][];
                            accountName: components["schemas"]["AccountName"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addCollectionAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    paymentMethod: components["schemas"]["PaymentMethod"];
                    bankName: components["schemas"]["BankName"];
                    bankType?: components["schemas"]["BankType"];
                    branch?: components["schemas"]["Branch"];
                    accountNumber: components["schemas"]["AccountNumber"];
                    accountName: components["schemas"]["AccountName"];
                    cardPhoto?: components["schemas"]["CardPhoto"];
                    enabled?: components["schemas"]["Enabled"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The account as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CollectionAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCollectionAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The account. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CollectionAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateCollectionAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    paymentMethod: components["schemas"]["PaymentMethod"];
                    bankName: components["schemas"]["BankName"];
                    bankType?: components["schemas"]["BankType"];
                    branch?: components["schemas"]["Branch"];
                    accountNumber: components["schemas"]["AccountNumber"];
                    accountName: components["schemas"]["AccountName"];
                    cardPhoto?: components["schemas"]["CardPhoto"];
                    enabled?: components["schemas"]["Enabled"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The account as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CollectionAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteCollectionAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWithdrawalTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The limits, the fee and the accounts to choose from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["WithdrawalTerms"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    applyForWithdrawal: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    accountId: number;
                    /**
                     * Format: points
                     * @example 1000
                     */
                    points: number;
                    feeRate?: components["schemas"]["ReviewedFeeRate"];
                    exchangeRate?: components["schemas"]["ReviewedExchangeRate"];
                    remarks?: string;
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The pending withdrawal. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Withdrawal"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listWithdrawals: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "appliedAt" | "decidedAt" | "points";
                    status?: components["schemas"]["ApprovalStatus"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of withdrawals, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["WithdrawalList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWithdrawal: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The withdrawal. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Withdrawal"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMovementFilters: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The kinds and causes, labelled in the caller's language, and her balances. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            kinds: components["schemas"]["Option"][];
                            causes: components["schemas"]["Option"][];
                            balances: components["schemas"]["Balances"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listMovements: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at" | "amount";
                    kind?: components["schemas"]["PointKind"];
                    cause?: components["schemas"]["MovementCause"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of movements, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["MovementPage"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    uploadImage: {
        parameters: {
            query?: {
                /** @description By default `private`. Any other is public, and needs `admin.media.manage`. */
                folder?: components["schemas"]["FileFolder"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["FileUpload"];
            };
        };
        responses: {
            /** @description The file as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["StoredFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    uploadFile: {
        parameters: {
            query?: {
                /** @description By default `private`. Any other is public, and needs `admin.media.manage`. */
                folder?: components["schemas"]["FileFolder"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["FileUpload"];
            };
        };
        responses: {
            /** @description The file as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["StoredFile"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getFileFolders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her private folder, after the library's if she keeps that. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            folders: components["schemas"]["FolderTotal"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listFiles: {
        parameters: {
            query?: {
                page?: components["schemas"]["Page"];
                pageSize?: components["schemas"]["PageSize"];
                order?: components["schemas"]["Order"];
                prop?: "createdAt" | "name" | "size";
                folder?: components["schemas"]["FileFolder"];
                /** @description Part of a name. */
                search?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of files, newest first. Nobody else's private files are ever listed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["StoredFile"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteFiles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description All were deleted. If one cannot be, none is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            deleted: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPrivateFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, with its own media type. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description The part that a `Range` header asked for. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPublicFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                key: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The file, with its own media type. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            /** @description The part that a `Range` header asked for. */
            206: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDemoVersion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The version, and the server's time. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 1.0.0 */
                            version: string;
                            /** Format: date-time */
                            serverTime: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDemoProducts: {
        parameters: {
            query?: {
                page?: components["schemas"]["Page"];
                pageSize?: components["schemas"]["PageSize"];
                order?: components["schemas"]["Order"];
                prop?: "code" | "name" | "price" | "stock" | "discount" | "listedOn" | "updatedAt";
                /** @description Part of a name or of a code. */
                search?: string;
                category?: components["schemas"]["DemoCategory"];
                status?: components["schemas"]["DemoStatus"];
                from?: components["schemas"]["From"];
                to?: components["schemas"]["To"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of goods, by code unless sorted. `from` and `to` apply to `listedOn`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["DemoProduct"][];
                            total: components["schemas"]["Total"];
                            /** @description Over the rows of all pages. */
                            summary: {
                                stock: number;
                                /** Format: amount */
                                stockValue: number;
                            };
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDemoProduct: {
        parameters: {
            query: {
                id: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The product. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["DemoProduct"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDemoCategories: {
        parameters: {
            query?: {
                page?: components["schemas"]["Page"];
                pageSize?: components["schemas"]["PageSize"];
                order?: components["schemas"]["Order"];
                prop?: "name" | "productCount" | "stock";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of categories, each with all that is below it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["DemoCategoryRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDemoMenu: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Categories, their kinds of goods, and the products of each kind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            options: components["schemas"]["DemoOption"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDemoStatus: {
        parameters: {
            query?: never;
            header?: {
                /** @description With `true`, the answer is "no permission". */
                "X-Demo-Forbidden"?: boolean;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The call was allowed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            allowed: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    putDemo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoAnything"];
            };
        };
        responses: {
            /** @description What arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["DemoEcho"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    postDemo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoAnything"];
            };
        };
        responses: {
            /** @description What arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["DemoEcho"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteDemo: {
        parameters: {
            query: {
                id: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["DemoEcho"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    patchDemo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DemoAnything"];
            };
        };
        responses: {
            /** @description What arrived. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["DemoEcho"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkDemoName: {
        parameters: {
            query: {
                name: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every name is free except `taken`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            name: string;
                            available: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    sendDemoCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone?: string;
                    email?: string;
                };
            };
        };
        responses: {
            /** @description Nothing was sent, and `note` says so. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @constant */
                            sent: false;
                            /** @description In the caller's language. */
                            note: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    downloadDemoPrices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The price list, in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDemoSales: {
        parameters: {
            query: {
                page?: components["schemas"]["Page"];
                pageSize?: components["schemas"]["PageSize"];
                order?: components["schemas"]["Order"];
                prop?: "date" | "orders" | "units" | "revenue" | "refunds" | "net";
                from: components["schemas"]["From"];
                to: components["schemas"]["To"];
                /** @description What one row covers. A week starts on Monday. */
                period?: "day" | "week" | "month";
                category?: components["schemas"]["DemoCategory"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The periods that had sales, newest first. A range may span at most 1,100 days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["DemoSalesRow"][];
                            total: components["schemas"]["Total"];
                            summary: components["schemas"]["DemoSales"];
                            /** @description Every period of the range, oldest first, with zeros where nothing was sold. */
                            series: components["schemas"]["DemoSalesRow"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    exportList: {
        parameters: {
            query: {
                /** @description The page's ID. */
                page: string;
                /** @description The list's ID in that page. */
                block: string;
                format?: components["schemas"]["ExportFormat"];
                columns?: components["schemas"]["ExportColumns"];
                /** @description The input of the list's operation, as a JSON object. Its paging is ignored. */
                input?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every matching row, streamed. A failure midway breaks the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                    "text/csv": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["ReportName"];
                };
            };
        };
        responses: {
            /** @description The compiled report, as the report block draws it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            name: components["schemas"]["ReportName"];
                            /** @description A text key. */
                            title: unknown;
                            /** @description The filters and the table. */
                            list: unknown;
                            /** @description An expression for the line under the filters. */
                            caption?: unknown;
                            /** @description The figures above the chart. */
                            figures: unknown;
                            /** @description The chart's axis and series. */
                            chart?: unknown;
                            /** @description Blocks between the chart and the table. */
                            body?: unknown;
                            /** @description The operations that it calls. */
                            operations: unknown;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    queryReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["ReportName"];
                    input?: components["schemas"]["ReportInput"];
                };
            };
        };
        responses: {
            /** @description The `data` of the report's own operation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            [key: string]: unknown;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    exportReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["ReportName"];
                    input?: components["schemas"]["ReportInput"];
                    format?: components["schemas"]["ExportFormat"];
                    columns?: components["schemas"]["ExportColumns"];
                };
            };
        };
        responses: {
            /** @description Every matching row, streamed. A failure midway breaks the connection. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                    "text/csv": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listPages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    search?: string;
                    state?: components["schemas"]["EditState"];
                };
            };
        };
        responses: {
            /** @description The pages, by ID. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: components["schemas"]["PageRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getStartingPoints: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operations that this server offers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            operations: components["schemas"]["StartingPoint"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    createPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["PageId"];
                    operation: string;
                    titles: components["schemas"]["Labels"];
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    publishPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    discardPageDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPageDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageRef"];
            };
        };
        responses: {
            /** @description Its draft, else what was published, else its default. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PageDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["PageId"];
                    source?: components["schemas"]["PageSource"];
                    texts?: components["schemas"]["PageTexts"];
                };
            };
        };
        responses: {
            /** @description Its problems, or else the compiled page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PageCheck"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    savePageDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["PageId"];
                    revision: components["schemas"]["Revision"];
                    source: components["schemas"]["PageSource"];
                    texts?: components["schemas"]["PageTexts"];
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPageVocabulary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What an editor offers as completions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Vocabulary"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    mockCall: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    request: components["schemas"]["MockRequest"];
                    earlier?: components["schemas"]["MockRequest"][];
                };
            };
        };
        responses: {
            /** @description What the mocks answered. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            status: number;
                            headers: {
                                [key: string]: string;
                            };
                            content: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listPageVersions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PageRef"];
            };
        };
        responses: {
            /** @description The versions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: components["schemas"]["PageVersion"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    comparePageVersions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["PageId"];
                    before?: components["schemas"]["VersionNumber"];
                    after?: components["schemas"]["VersionNumber"];
                };
            };
        };
        responses: {
            /** @description The two texts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            before: string;
                            after: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    rollBackPage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["PageId"];
                    revision: components["schemas"]["Revision"];
                    version: components["schemas"]["VersionNumber"];
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMenuList: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The top items, each with those below it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: components["schemas"]["MenuRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMenuTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The choices of the form. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            groups: components["schemas"]["MenuChoice"][];
                            pages: components["schemas"]["MenuChoice"][];
                            permissions: string[];
                            icons: string[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveMenuItem: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MenuItemForm"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    moveMenuItem: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["EntryId"];
                    /** @enum {string} */
                    direction: "up" | "down";
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteMenuItem: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetMenu: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id?: components["schemas"]["EntryId"];
                    revision?: components["schemas"]["Revision"];
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDictionariesToEdit: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The dictionaries, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: components["schemas"]["DictionaryEntry"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveDictionary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["DictionaryName"];
                    revision?: components["schemas"]["Revision"];
                    remarks?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteDictionary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDictionaryValues: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["DictionaryName"];
                };
            };
        };
        responses: {
            /** @description The top values, each with those below it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: components["schemas"]["DictionaryValue"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveDictionaryValue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    parent: components["schemas"]["ValueParent"];
                    value: string;
                    revision?: components["schemas"]["Revision"];
                    labels: components["schemas"]["Labels"];
                    tone?: components["schemas"]["ValueTone"];
                };
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteDictionaryValue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetDictionaryValue: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EntryAt"];
            };
        };
        responses: {
            200: components["responses"]["Changed"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    searchMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A whole member number, phone number, email or ID number, or a part of a name. */
                    search?: string;
                    level?: string;
                    status?: components["schemas"]["MemberStatus"];
                    isServiceCenter?: boolean;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "joinedAt";
                };
            };
        };
        responses: {
            /** @description One page of members, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["MemberRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMemberTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Today's levels, cheapest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            levels: {
                                /** @example gold */
                                id: string;
                                /** @example Gold */
                                name: string;
                            }[];
                            hasMembers: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMemberRecord: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                };
            };
        };
        responses: {
            /** @description The member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["MemberRecord"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listMemberHistory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description One page of the events that the awards replay, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["MemberEvent"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listMemberMovements: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    kind?: components["schemas"]["PointKind"];
                    cause?: components["schemas"]["MovementCause"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at" | "amount";
                };
            };
        };
        responses: {
            /** @description One page of movements, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Movement"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addFirstMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["PersonName"];
                    phone: components["schemas"]["Phone"];
                    email: components["schemas"]["Email"];
                    idType: components["schemas"]["IdType"];
                    idNumber: components["schemas"]["IdNumber"];
                    level: components["schemas"]["OfferedLevel"];
                };
            };
        };
        responses: {
            /** @description Her number and her first passwords, which are never shown again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["HandedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    editMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    name: components["schemas"]["PersonName"];
                    nickname?: components["schemas"]["Nickname"];
                    idType?: components["schemas"]["IdType"];
                    idNumber?: components["schemas"]["IdNumber"];
                    idAddress?: components["schemas"]["IdAddress"];
                    state?: components["schemas"]["State"];
                    postcode?: components["schemas"]["Postcode"];
                    isCompany?: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setMemberLevel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    level: components["schemas"]["OfferedLevel"];
                    reason: components["schemas"]["Reason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setMemberStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    status: components["schemas"]["MemberStatus"];
                    reason: components["schemas"]["Reason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    moveMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    parentNo: components["schemas"]["TypedMemberNo"];
                    position: components["schemas"]["Position"];
                    reason: components["schemas"]["Reason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setMemberContact: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    phone: components["schemas"]["Phone"];
                    email?: components["schemas"]["Email"];
                    reason: components["schemas"]["Reason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetMemberPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    /** @enum {string} */
                    which: "password" | "transactionPassword";
                    reason: components["schemas"]["Reason"];
                };
            };
        };
        responses: {
            /** @description The password, which is never shown again. Her sessions have ended, and she gets a notice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["HandedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listStaff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt";
                };
            };
        };
        responses: {
            /** @description One page of accounts, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["StaffAccount"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getStaffTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those of which she holds every part herself. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            roles: components["schemas"]["Choice"][];
                            permissions: components["schemas"]["Choice"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addStaff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example siti.finance */
                    account: string;
                    name: components["schemas"]["PersonName"];
                    role: components["schemas"]["OfferedRole"];
                    email?: components["schemas"]["Email"];
                };
            };
        };
        responses: {
            /** @description Her first password, which is never shown again. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["HandedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateStaff: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    name: components["schemas"]["PersonName"];
                    role: components["schemas"]["OfferedRole"];
                    enabled: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetStaffPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The password, which is never shown again. Her sessions have ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["HandedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetStaffSecondFactor: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The password, which is never shown again and enrols for three days. Her sessions have ended. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["HandedPassword"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "holders";
                };
            };
        };
        responses: {
            /** @description One page of roles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Role"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addRole: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleForm"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateRole: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RoleForm"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteRole: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["RoleName"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCompany: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Company"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveCompany: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Company"];
            };
        };
        responses: {
            /** @description The settings as they were stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Company"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAgreement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The texts that a new member accepts today. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["AgreementTexts"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveAgreement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AgreementTexts"];
            };
        };
        responses: {
            /** @description The version now in force. Unchanged texts make no new one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["AgreementTexts"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getSiteInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What a visitor may know. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example Rattan */
                            name: string;
                            /** Format: image */
                            logo: string | null;
                            /** @example true */
                            hasSms: boolean;
                            /** @example true */
                            hasEmail: boolean;
                            isDemo: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getImageCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is good for one try within five minutes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ImageCode"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    signInByMobile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone: components["schemas"]["Phone"];
                    code: components["schemas"]["Code"];
                    remember?: components["schemas"]["Remember"];
                };
            };
        };
        responses: {
            200: components["responses"]["Session"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    switchAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    account: components["schemas"]["Account"];
                    password: components["schemas"]["Password"];
                    totp?: components["schemas"]["Totp"];
                    remember?: components["schemas"]["Remember"];
                };
            };
        };
        responses: {
            200: components["responses"]["Session"];
            "4XX": components["responses"]["SignInRefusal"];
            default: components["responses"]["Refusal"];
        };
    };
    showQrCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    secret: components["schemas"]["QrSecret"];
                };
            };
        };
        responses: {
            /** @description The link to show as a QR code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example https://example.com/confirmSignIn/2mXq */
                            link: string;
                            status: components["schemas"]["QrStatus"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    signInByQr: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    secret: components["schemas"]["QrSecret"];
                    remember?: components["schemas"]["Remember"];
                };
            };
        };
        responses: {
            200: components["responses"]["Session"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getQrRequest: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: components["schemas"]["QrCode"];
                };
            };
        };
        responses: {
            /** @description An unknown code, or one that somebody else has answered, counts as expired. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            status: components["schemas"]["QrStatus"];
                            browser: {
                                /** @example Chrome on Windows */
                                device: string;
                                /** @example 203.0.113.7 */
                                address: string | null;
                                /** Format: date-time */
                                askedAt: string;
                                /** @description It is on the caller's own network. */
                                isNearby: boolean;
                            } | null;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    confirmQrSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: components["schemas"]["QrCode"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    declineQrSignIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    code: components["schemas"]["QrCode"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    changePassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    password: components["schemas"]["Password"];
                    newPassword: components["schemas"]["NewPassword"];
                    confirmPassword: components["schemas"]["RepeatedPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    changeTransactionPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    transactionPassword: components["schemas"]["TransactionPassword"];
                    newTransactionPassword: components["schemas"]["NewTransactionPassword"];
                    confirmTransactionPassword: components["schemas"]["RepeatedTransactionPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    resetPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    account: components["schemas"]["Account"];
                    code: components["schemas"]["Code"];
                    /** @enum {string} */
                    which: "signIn" | "transaction" | "both";
                    newPassword: components["schemas"]["NewPassword"];
                    confirmPassword: components["schemas"]["RepeatedPassword"];
                    newTransactionPassword: components["schemas"]["NewTransactionPassword"];
                    confirmTransactionPassword: components["schemas"]["RepeatedTransactionPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getSecurity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her own phone and email, in full. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 012-345 6789 */
                            phone: string | null;
                            /** @example aisyah@example.com */
                            email: string | null;
                            hasTransactionPassword: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt";
                };
            };
        };
        responses: {
            /** @description One page, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["SessionRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    endSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    endOtherSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    sendContactCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone?: components["schemas"]["Phone"];
                    email?: components["schemas"]["Email"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    changePhone: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    phone: components["schemas"]["Phone"];
                    code: components["schemas"]["Code"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    changeEmail: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    email: components["schemas"]["Email"];
                    code: components["schemas"]["Code"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listOutbox: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at";
                };
            };
        };
        responses: {
            /** @description One page, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["OutboxMessage"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    sendCheckCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @enum {string} */
                    purpose: "register" | "signIn" | "resetPassword";
                    phone?: components["schemas"]["Phone"];
                    account?: components["schemas"]["Account"];
                    channel?: components["schemas"]["Channel"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getRegistrationTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    level?: string;
                    goods?: components["schemas"]["DraftGoods"];
                    addressId?: number;
                };
            };
        };
        responses: {
            /** @description The caller as sponsor, a free place under her, and the agreement. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            sponsorNo: components["schemas"]["MemberNo"];
                            place: components["schemas"]["FreePlace"];
                            /**
                             * @description The number that the caller has reserved, if any.
                             * @example M100042
                             */
                            memberNo: string | null;
                            agreement: components["schemas"]["Agreement"];
                        } & components["schemas"]["JoiningTerms"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    reserveMemberNo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The number. It is the same until she has used it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["NewMemberNo"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    suggestPlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    sponsorNo: components["schemas"]["SponsorNo"];
                };
            };
        };
        responses: {
            /** @description The outer edge of the left or right area, whichever is shorter. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["FreePlace"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    findOuterPlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    sponsorNo: components["schemas"]["SponsorNo"];
                    area: components["schemas"]["Area"];
                };
            };
        };
        responses: {
            /** @description The place. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["FreePlace"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkPlacement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    sponsorNo: components["schemas"]["SponsorNo"];
                    parentNo: components["schemas"]["ParentNo"];
                    position?: components["schemas"]["Position"];
                };
            };
        };
        responses: {
            /** @description A registration there would be accepted now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example Tan Wei Ling */
                            parentName: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    registerMember: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    sponsorNo: components["schemas"]["SponsorNo"];
                    parentNo: components["schemas"]["ParentNo"];
                    position: components["schemas"]["Position"];
                    nickname?: components["schemas"]["Nickname"];
                    idAddress?: components["schemas"]["IdAddress"];
                    bank: components["schemas"]["FirstAccount"];
                    /** @description By default the entry level, which needs none of the fields below. */
                    level?: string;
                    goods?: components["schemas"]["PackageGoods"];
                    addressId?: components["schemas"]["AddressId"];
                    total?: components["schemas"]["SeenTotal"];
                    payKind?: components["schemas"]["JoiningPayKind"];
                    transactionPassword?: components["schemas"]["TransactionPassword"];
                } & components["schemas"]["Newcomer"];
            };
        };
        responses: {
            /** @description Her number. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["NewMemberNo"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listRegistrations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "joinedAt";
                    /** @description A member number, or a part of a name. */
                    search?: string;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of them, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Registration"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMembership: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                };
            };
        };
        responses: {
            /** @description Her phone is masked, and a sponsor or placement outside the team is left out. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Membership"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    validateMember: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                };
            };
        };
        responses: {
            /** @description The member. A number outside the team is refused like one that does not exist. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            memberNo: components["schemas"]["MemberNo"];
                            /** @example Tan Wei Ling */
                            name: string;
                            /** @example Gold */
                            levelName: string;
                            /** @description She is not frozen. */
                            canSponsor: boolean;
                            freePositions: components["schemas"]["Position"][];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getOwnAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her account. Staff have no profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OwnAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateOwnAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name?: components["schemas"]["PersonName"];
                    nickname?: components["schemas"]["Nickname"];
                    avatar?: components["schemas"]["Photo"];
                };
            };
        };
        responses: {
            /** @description Her account as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OwnAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateOwnIdentity: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    idType?: components["schemas"]["IdType"];
                    idNumber?: components["schemas"]["IdNumber"];
                    idAddress?: components["schemas"]["IdAddress"];
                    idFront?: components["schemas"]["Photo"];
                    idBack?: components["schemas"]["Photo"];
                };
            };
        };
        responses: {
            /** @description Her account as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OwnAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setCompanyFlag: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    isCompany: boolean;
                };
            };
        };
        responses: {
            /** @description Her account as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OwnAccount"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPushSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her choices. Until she saves any, none is on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PushSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    savePushSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSettings"];
            };
        };
        responses: {
            /** @description Her choices as they were stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PushSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each area. The third is null until that area opens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Invitations"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    renewInvitations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new ones. The old ones no longer work. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Invitations"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    inviteCode: components["schemas"]["InviteCode"];
                };
            };
        };
        responses: {
            /** @description It can be used. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /**
                             * @description Masked.
                             * @example N** A***** R*****
                             */
                            inviterName: string;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getSignUpTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The agreement, in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            agreement: components["schemas"]["Agreement"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    signUp: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    inviteCode: components["schemas"]["InviteCode"];
                    code: components["schemas"]["Code"];
                } & components["schemas"]["Newcomer"];
            };
        };
        responses: {
            /** @description Her number. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["NewMemberNo"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCenterTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her center, if she is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            memberNo: components["schemas"]["MemberNo"];
                            center: components["schemas"]["Center"] | null;
                            hasPending: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    applyForCenter: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example KL01 */
                    centerNo: string;
                    /** @description By default, her own name. */
                    centerName?: components["schemas"]["PersonName"];
                    /** @example A shop lot in Bangsar that opens six days a week. */
                    remarks: string;
                };
            };
        };
        responses: {
            /** @description The pending application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CenterApplication"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCenterApplications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "appliedAt";
                };
            };
        };
        responses: {
            /** @description One page of them, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["CenterApplication"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    withdrawCenterApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The cancelled application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CenterApplication"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPlacementChart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["TeamTop"];
                };
            };
        };
        responses: {
            /** @description The member, and her left, right and third place. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["TeamChart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getSponsorChart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["TeamTop"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["TeamSortKey"];
                };
            };
        };
        responses: {
            /** @description The member, and one page of her recruits, earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["TeamChart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["TeamSortKey"];
                    part?: components["schemas"]["TeamPart"];
                    search?: components["schemas"]["TeamSearch"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of members, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["TeamList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getTeamSummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["TeamTop"];
                };
            };
        };
        responses: {
            /** @description People and layers as of now, and volumes as of the last close. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["TeamSummary"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getTeamGrowth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description New people and new volume, by area. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["TeamGrowth"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAnyPlacementChart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TeamTop"];
                };
            };
        };
        responses: {
            /** @description The member, and her left, right and third place. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["TeamChart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAnySponsorChart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TeamTop"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["TeamSortKey"];
                };
            };
        };
        responses: {
            /** @description The member, and one page of her recruits, earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["TeamChart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAnyTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TeamTop"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["TeamSortKey"];
                    part?: components["schemas"]["TeamPart"];
                    search?: components["schemas"]["TeamSearch"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of members, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["TeamList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAnyTeamSummary: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TeamTop"];
                };
            };
        };
        responses: {
            /** @description People and layers as of now, and volumes as of the last close. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["TeamSummary"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    uploadImport: {
        parameters: {
            query?: {
                /** @description Needed only where no date of the file tells. */
                dateOrder?: "dayFirst" | "monthFirst";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["FileUpload"];
            };
        };
        responses: {
            /** @description The import, which is now being checked. Nothing is imported until it is confirmed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Import"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getImportTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The headers are in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listImports: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt";
                };
            };
        };
        responses: {
            /** @description One page of imports, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Import"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getImport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The import. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Import"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listImportProblems: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "row";
                };
            };
        };
        responses: {
            /** @description One page of the first 5,000 problems. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["ImportProblem"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    confirmImport: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description The import, which is now under way. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Import"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    discardImport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAddresses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "id";
                };
            };
        };
        responses: {
            /** @description One page of addresses. The default comes first, and then the newest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Address"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAddressTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How many addresses the caller has and may have, and her name as a suggestion. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 1 */
                            count: number;
                            /** @example 20 */
                            limit: number;
                            consignee: components["schemas"]["Consignee"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    consignee: components["schemas"]["Consignee"];
                    phone: components["schemas"]["ConsigneePhone"];
                    country?: components["schemas"]["DeliveryCountry"];
                    state: components["schemas"]["State"];
                    city: components["schemas"]["City"];
                    district: components["schemas"]["District"];
                    postcode: components["schemas"]["Postcode"];
                    street: components["schemas"]["Street"];
                    isDefault?: components["schemas"]["IsDefault"];
                };
            };
        };
        responses: {
            /** @description The address as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    consignee: components["schemas"]["Consignee"];
                    phone: components["schemas"]["ConsigneePhone"];
                    country?: components["schemas"]["DeliveryCountry"];
                    state: components["schemas"]["State"];
                    city: components["schemas"]["City"];
                    district: components["schemas"]["District"];
                    postcode: components["schemas"]["Postcode"];
                    street: components["schemas"]["Street"];
                    isDefault?: components["schemas"]["IsDefault"];
                };
            };
        };
        responses: {
            /** @description The address as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Address"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setDefaultAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description It is now the only default. */
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteAddress: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The address is gone. If it was the default, the newest takes its place. */
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCities: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    state: components["schemas"]["State"];
                };
            };
        };
        responses: {
            /** @description All of them, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: {
                                /** @example Klang */
                                name: string;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDistricts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    state: components["schemas"]["State"];
                };
            };
        };
        responses: {
            /** @description All of them, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            rows: {
                                /** @example Klang */
                                name: string;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkPostcode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    state: components["schemas"]["State"];
                    postcode: components["schemas"]["Postcode"];
                };
            };
        };
        responses: {
            /** @description The city that it belongs to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            city: components["schemas"]["City"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getShopHome: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The categories that have goods on sale, and whether the special area and the videos have any. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            categories: {
                                id: components["schemas"]["Id"];
                                /** @example Drinks */
                                name: string;
                            }[];
                            /** @example true */
                            hasSpecials: boolean;
                            /** @example true */
                            hasVideos: boolean;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listGoods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "price" | "sales" | "pv";
                    search?: components["schemas"]["Search"];
                    categoryId?: components["schemas"]["CategoryId"];
                    isSpecial?: boolean;
                    hasVideo?: boolean;
                };
            };
        };
        responses: {
            /** @description One page of goods. By default the newest come first, and the sold out last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Goods"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getGoods: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The product with its variants. A withdrawn one has none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["GoodsDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its lines at today's prices, newest first, and the sums of those that are selected. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCartLines: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "id";
                };
            };
        };
        responses: {
            /** @description One page of lines, and the sums of the selected ones on all pages. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCartTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    variantId: components["schemas"]["VariantId"];
                };
            };
        };
        responses: {
            /** @description What decides whether the caller can buy it, and how many. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example White coffee (15 sachets) */
                            name: string;
                            /** @example true */
                            isOnSale: boolean;
                            /** @example true */
                            isSameCountry: boolean;
                            stock: components["schemas"]["Stock"];
                            minimumQuantity: components["schemas"]["MinimumQuantity"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addToCart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    variantId: components["schemas"]["VariantId"];
                    quantity: components["schemas"]["Quantity"];
                };
            };
        };
        responses: {
            /** @description The cart as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateCartLine: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    quantity: components["schemas"]["Quantity"];
                };
            };
        };
        responses: {
            /** @description The cart as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    selectCartLines: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["Id"][];
                    isSelected: boolean;
                };
            };
        };
        responses: {
            /** @description The cart as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteCartLines: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            /** @description The cart as it now is. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Cart"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listProducts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt" | "price" | "stock" | "sales";
                    search?: components["schemas"]["Search"];
                    categoryId?: components["schemas"]["CategoryId"];
                    isOnSale?: boolean;
                    isPackage?: boolean;
                };
            };
        };
        responses: {
            /** @description One page of products, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["ProductRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getProduct: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id?: components["schemas"]["Id"];
                    /** @description Without an ID, starts a package. */
                    isPackage?: boolean;
                };
            };
        };
        responses: {
            /** @description The product. Without an ID, what a new one starts from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ProductDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveProduct: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProductInput"];
            };
        };
        responses: {
            /** @description The product as it was stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ProductDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setProductOnSale: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    isOnSale: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteProduct: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The product is gone. Its pictures stay in the media library. */
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCategories: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "position";
                };
            };
        };
        responses: {
            /** @description One page of categories, in the shop's order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Category"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveCategory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id?: components["schemas"]["Id"];
                    names: components["schemas"]["CatalogueNames"];
                    position?: components["schemas"]["CategoryPosition"];
                };
            };
        };
        responses: {
            /** @description Its ID. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            id: components["schemas"]["Id"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteCategory: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getFreight: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rates in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["FreightRates"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveFreight: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["FreightRates"];
            };
        };
        responses: {
            /** @description The rates now in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["FreightRates"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listStock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "stock" | "sales";
                    search?: components["schemas"]["Search"];
                    atMost?: number;
                };
            };
        };
        responses: {
            /** @description One page of variants, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["StockRow"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getStock: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The variant. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["StockRow"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    adjustStock: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    /** @example 24 */
                    change: number;
                    /** @example Delivery */
                    reason: string;
                };
            };
        };
        responses: {
            /** @description The variant with its new stock. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["StockRow"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listStockMovements: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at";
                    variantId: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description One page of movements, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["StockMovement"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getSettlement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For "buy now". Without it, the selected lines of the cart are meant. */
                    variantId?: number;
                    quantity?: components["schemas"]["OrderQuantity"];
                    addressId?: number;
                };
            };
        };
        responses: {
            /** @description The goods, the freight and the ways to pay. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Settlement"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    checkTransactionPassword: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description It is right. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: null;
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    placeOrder: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description For "buy now". Without it, the selected lines of the cart are meant. */
                    variantId?: number;
                    quantity?: components["schemas"]["OrderQuantity"];
                    addressId: components["schemas"]["AddressId"];
                    /** @description The settlement's `seenLines`. If the server's differ now, the order is refused. */
                    lines: components["schemas"]["SeenLine"][];
                    total: components["schemas"]["SeenTotal"];
                    payLater?: boolean;
                    payKind?: components["schemas"]["PayKind"];
                    voucher?: components["schemas"]["Voucher"];
                    advertising?: components["schemas"]["Advertising"];
                    remarks?: components["schemas"]["Remarks"];
                    transactionPassword?: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The order, paid or not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPayOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The bill and the balances. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PayOrder"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    payOrder: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    total: components["schemas"]["SeenTotal"];
                    payKind: components["schemas"]["PayKind"];
                    voucher?: components["schemas"]["Voucher"];
                    advertising?: components["schemas"]["Advertising"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The paid order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getUpgradeTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description By default, the caller. */
                    memberNo?: string;
                    level?: string;
                    goods?: components["schemas"]["DraftGoods"];
                    addressId?: number;
                };
            };
        };
        responses: {
            /** @description The levels, the goods on offer and the quote. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["UpgradeTerms"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    applyForUpgrade: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Somebody in the center's team, or keyed in by it. Left out, the caller herself. */
                    memberNo?: string;
                    level: string;
                    goods: components["schemas"]["PackageGoods"];
                    addressId: components["schemas"]["AddressId"];
                    total: components["schemas"]["SeenTotal"];
                    remarks?: components["schemas"]["Remarks"];
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The order, which waits for approval. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listOrders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["OrderSortKey"];
                    status?: components["schemas"]["OrderStatus"];
                    number?: string;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of orders, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["OrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    cancelOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The cancelled order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description It is hidden. Nothing is erased. */
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    applyForRefund: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    /**
                     * @description The `refundOffer.rate` that she was shown. If it is another now, she is refused.
                     * @example 100
                     */
                    rate: number;
                    reason: string;
                };
            };
        };
        responses: {
            /** @description The order, with its pending refund. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    confirmReceipt: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The received order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getTracking: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The tracking, which is empty until the order is shipped. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Tracking"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAllOrders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    prop?: components["schemas"]["OrderSortKey"];
                    status?: components["schemas"]["OrderStatus"];
                    number?: string;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    kind?: components["schemas"]["OrderKind"];
                    memberNo?: string;
                };
            };
        };
        responses: {
            /** @description One page of orders, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["OrderList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    shipOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    courier: components["schemas"]["Courier"];
                    trackingNo: components["schemas"]["TrackingNo"];
                };
            };
        };
        responses: {
            /** @description The shipped order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    correctShipment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    courier: components["schemas"]["Courier"];
                    trackingNo: components["schemas"]["TrackingNo"];
                };
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addTrackingEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    /**
                     * Format: date-time
                     * @description By default, now.
                     */
                    at?: string;
                    text: components["schemas"]["EventText"];
                };
            };
        };
        responses: {
            /** @description Its tracking. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Tracking"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    removeTrackingEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    eventId: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    restockOrder: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OrderDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    importShipments: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "multipart/form-data": components["schemas"]["FileUpload"];
            };
        };
        responses: {
            /** @description What was imported, or the problems by row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ShipmentImport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    downloadShipmentTemplate: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The headers, in the caller's language. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getMallSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["MallSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    changeMallSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    refundWindow: components["schemas"]["refundWindow"];
                    buyBackRate: components["schemas"]["buyBackRate"];
                    buyBackMonths: components["schemas"]["buyBackMonths"];
                    unpaidMinutes: components["schemas"]["unpaidMinutes"];
                    mostUnpaid: components["schemas"]["mostUnpaid"];
                    appOnly: components["schemas"]["appOnly"];
                    acceptsRisk?: boolean;
                };
            };
        };
        responses: {
            /** @description The settings as they now stand. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["MallSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listApplications: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "appliedAt" | "decidedAt";
                    kind?: components["schemas"]["ApplicationKind"];
                    status?: components["schemas"]["ApprovalStatus"];
                    memberNo?: string;
                    number?: string;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of applications, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Application"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ApplicationDetail"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    approveApplication: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description The approved application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Application"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    rejectApplication: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Rejection"];
            };
        };
        responses: {
            /** @description The rejected application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Application"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getApplicationSelection: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["ApplicationIds"];
                };
            };
        };
        responses: {
            /** @description A line for each application that the caller may decide. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 2 */
                            count: number;
                            lines: string[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    approveApplications: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["ApplicationIds"];
                };
            };
        };
        responses: {
            /** @description What happened to each. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulkResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    rejectApplications: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    ids: components["schemas"]["ApplicationIds"];
                    reason: components["schemas"]["reason"];
                };
            };
        };
        responses: {
            /** @description What happened to each. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["BulkResult"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getOwnApplication: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Application"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    cancelApplication: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description The cancelled application. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Application"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWallet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her balances, what is held, what she may withdraw and convert today, and what she owes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            available: components["schemas"]["Balances"];
                            held: components["schemas"]["Balances"];
                            /**
                             * Format: points
                             * @example 5000
                             */
                            withdrawable: number;
                            /**
                             * Format: points
                             * @example 5000
                             */
                            convertibleBonus: number;
                            /**
                             * Format: points
                             * @example 5000
                             */
                            convertibleOrder: number;
                            owed: components["schemas"]["Owed"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getTransferTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    toMemberNo?: string;
                };
            };
        };
        responses: {
            /** @description The limits and the fee, and the recipient if one is named. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            balances: components["schemas"]["Balances"];
                            /**
                             * Format: points
                             * @example 10
                             */
                            minimum: number;
                            /**
                             * Format: points
                             * @example 10
                             */
                            multiple: number;
                            /**
                             * @description In percent.
                             * @example 0
                             */
                            feeRate: number;
                            owed: components["schemas"]["Owed"];
                            recipient: components["schemas"]["Recipient"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    sendTransfer: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example M100002 */
                    toMemberNo: string;
                    kind: components["schemas"]["TransferKind"];
                    /**
                     * Format: points
                     * @example 100
                     */
                    points: number;
                    feeRate?: components["schemas"]["ReviewedFeeRate"];
                    remarks?: string;
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The transfer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Transfer"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listTransfersOut: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at" | "points";
                    number?: string;
                    kind?: components["schemas"]["TransferKind"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of transfers, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Transfer"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listTransfersIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at" | "points";
                    number?: string;
                    kind?: components["schemas"]["TransferKind"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of transfers, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Transfer"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getRecipient: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                };
            };
        };
        responses: {
            /** @description Her masked name, and whether the caller can transfer to her. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Recipient"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getConversionTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Her balances, and what is left of the day's cap. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /**
                             * Format: points
                             * @example 5000
                             */
                            bonus: number;
                            /**
                             * Format: points
                             * @example 5000
                             */
                            order: number;
                            /**
                             * Format: points
                             * @example 20000
                             */
                            dailyCap: number;
                            /**
                             * Format: points
                             * @example 20000
                             */
                            leftToday: number;
                            /**
                             * Format: points
                             * @example 5000
                             */
                            convertibleBonus: number;
                            /**
                             * Format: points
                             * @example 5000
                             */
                            convertibleOrder: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    convertPoints: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    direction: components["schemas"]["ConversionDirection"];
                    /**
                     * Format: points
                     * @example 100
                     */
                    points: number;
                    transactionPassword: components["schemas"]["TransactionPassword"];
                };
            };
        };
        responses: {
            /** @description The conversion. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Conversion"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listConversions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "at" | "points";
                    direction?: components["schemas"]["ConversionDirection"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of conversions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Conversion"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getRemittanceTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The company's account, the kinds open to the caller, and the currencies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example Maybank */
                            bankName: string | null;
                            /** @example Rattan Sdn Bhd */
                            accountName: string | null;
                            /** @example 514000000001 */
                            accountNumber: string | null;
                            /**
                             * @description Whether the company has named its account.
                             * @example true
                             */
                            isOpen: boolean;
                            /** @example false */
                            hasPending: boolean;
                            kinds: components["schemas"]["Option"][];
                            currencies: {
                                /** @example MYR */
                                code: string;
                                /** @example Ringgit */
                                name: string;
                                /**
                                 * @description Money for one point.
                                 * @example 1
                                 */
                                rate: number;
                            }[];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    reportRemittance: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    kind: components["schemas"]["RemittanceKind"];
                    /** @default MYR */
                    currency?: string;
                    /**
                     * Format: points
                     * @description The money that was sent, in `currency`.
                     * @example 500
                     */
                    amount: number;
                    exchangeRate?: components["schemas"]["ReviewedExchangeRate"];
                    /**
                     * @description The bank's reference. Case, width, spaces, punctuation and leading zeros make no difference.
                     * @example MB240311-88412
                     */
                    reference: string;
                    /**
                     * Format: image
                     * @description The address of one of the caller's private uploads.
                     */
                    receipt: string;
                    remarks?: string;
                };
            };
        };
        responses: {
            /** @description The pending remittance. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Remittance"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listRemittances: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "appliedAt" | "points";
                    number?: string;
                    status?: components["schemas"]["ApprovalStatus"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of remittances, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Remittance"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getNextPayoutBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The oldest approved withdrawals that are in no batch, up to the size of one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example 3 */
                            count: number;
                            /**
                             * Format: points
                             * @example 2940
                             */
                            total: number;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    createPayoutBatch: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": Record<string, never>;
            };
        };
        responses: {
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PayoutBatch"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listPayoutBatches: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "createdAt";
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of batches, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["PayoutBatch"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPayoutBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PayoutBatch"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    downloadPayoutBatch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description A workbook, byte for byte as it was made. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": string;
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    markPayoutBatchPaid: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PayoutBatch"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    markPayoutBatchFailed: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    reason: string;
                };
            };
        };
        responses: {
            /** @description The batch. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PayoutBatch"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listPayouts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "number" | "payout";
                    batchId?: components["schemas"]["Id"];
                    status?: components["schemas"]["PayoutStatus"];
                    memberNo?: string;
                };
            };
        };
        responses: {
            /** @description One page of payouts, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Payout"][];
                            total: components["schemas"]["Total"];
                            /** @description Sums over the matching rows that have not failed. */
                            summary: {
                                payout: components["schemas"]["Points"];
                                fee: components["schemas"]["Points"];
                            };
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPayout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The payout. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Payout"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    markPayoutFailed: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    reason: string;
                };
            };
        };
        responses: {
            /** @description The payout. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Payout"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getGrantTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: string;
                };
            };
        };
        responses: {
            /** @description The member if one is named, and the amount above which a second administrator is needed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: {
                            /** @example Nur Aisyah Rahman */
                            memberName: string | null;
                            balances: components["schemas"]["Balances"] | null;
                            /**
                             * Format: points
                             * @example 10000
                             */
                            threshold: number | null;
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    requestGrant: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo: components["schemas"]["TypedMemberNo"];
                    kind: components["schemas"]["PointKind"];
                    /**
                     * Format: points
                     * @description Negative for a correction that takes points back.
                     * @example 100
                     */
                    points: number;
                    reason: string;
                };
            };
        };
        responses: {
            /** @description The grant, which is pending if a second administrator must confirm it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Grant"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listGrants: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "requestedAt" | "points";
                    status?: components["schemas"]["ApprovalStatus"];
                    memberNo?: string;
                    kind?: components["schemas"]["PointKind"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page of them, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Grant"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getGrant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The grant. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Grant"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    confirmGrant: {
        parameters: {
            query?: never;
            header: {
                /** @description Any unique text. Sending the call again with the same key gives the first answer. */
                "Idempotency-Key": components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description The grant, now posted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Grant"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    declineGrant: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["Decision"];
            };
        };
        responses: {
            /** @description The grant, which is cancelled if the caller asked for it and otherwise rejected. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Grant"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWalletRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The rules in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["WalletRules"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveWalletRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WalletRules"];
            };
        };
        responses: {
            /** @description The rules as they were stored. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["WalletRules"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCurrencies: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "code";
                };
            };
        };
        responses: {
            /** @description One page of currencies. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Currency"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addCurrency: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @example SGD */
                    code: string;
                    names: components["schemas"]["Names"];
                    rate: components["schemas"]["CurrencyRate"];
                };
            };
        };
        responses: {
            /** @description The currency. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Currency"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    updateCurrency: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    names: components["schemas"]["Names"];
                    rate: components["schemas"]["CurrencyRate"];
                };
            };
        };
        responses: {
            /** @description The currency. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Currency"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteCurrency: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description It is gone. Remittances keep their own copy of its code and rate. */
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAwardStanding: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["Whose"];
                };
            };
        };
        responses: {
            /** @description Her standing as of the last close. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["AwardStanding"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAwardDays: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["Whose"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description One page of days, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["AwardDayList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAwardDay: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["Whose"];
                    day: components["schemas"]["From"];
                };
            };
        };
        responses: {
            /** @description The payout. A closed day without awards has zeros. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["AwardPayout"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listAwardLines: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    memberNo?: components["schemas"]["Whose"];
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    award?: components["schemas"]["Award"];
                    onlyReversals?: boolean;
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description One page of lines, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["AwardLineList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPlan: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version?: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description The version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Plan"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listPlanVersions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "version";
                };
            };
        };
        responses: {
            /** @description One page of versions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["PlanVersionList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPlanDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The draft. While there is none, it has the newest version's settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    savePlanDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlanForm"];
            };
        };
        responses: {
            /** @description The draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    discardPlanDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    revision: components["schemas"]["DraftRevision"];
                };
            };
        };
        responses: {
            /** @description What is left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    restorePlanVersion: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    revision: components["schemas"]["DraftRevision"];
                    version: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            /** @description The draft. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanDraft"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    tryPlanDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description Both outcomes, or null if no day of the range is closed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanTrial"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    publishPlanDraft: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    revision: components["schemas"]["DraftRevision"];
                    /** Format: date */
                    startsOn: string;
                    /** @description Needed if a scheduled version starts on that day or later. It then never takes effect. */
                    replacesScheduled?: boolean;
                };
            };
        };
        responses: {
            /** @description The new version. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PlanVersion"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCloseStatus: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its state, whichever server runs it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CloseStatus"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    previewNextClose: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its figures, or null while there is no member. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ClosePreview"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    startClose: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its state. A server begins within seconds. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CloseStatus"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listCloses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description One page of days, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["CloseList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAttention: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What is due as of now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Attention"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getOwnResults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Both as of the last close. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["OwnResults"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWaitingWork: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How much waits of each kind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["WaitingWork"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getCompanyResults: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The last 30 days, with today. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["CompanyResults"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPointsOutstanding: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Available and held points together, by kind. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["PointsOutstanding"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initPerformanceReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getPerformanceReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    period?: components["schemas"]["Period"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description The days on which something happened, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["PerformanceReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "amount";
                };
            };
        };
        responses: {
            /** @description The nine awards, then the deductions. Together they are the net. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["IncomeReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    exportIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                };
            };
        };
        responses: {
            200: components["responses"]["Workbook"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initDailyIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getDailyIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    period?: components["schemas"]["Period"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day" | "gross";
                };
            };
        };
        responses: {
            /** @description The days with awards, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["DailyIncomeReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initAnalysisReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getAnalysisReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    period?: components["schemas"]["Period"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description The periods in which something happened, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["AnalysisReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initRankingReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getRankingReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    by?: components["schemas"]["RankingBasis"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "rank";
                };
            };
        };
        responses: {
            /** @description The best first. A member gets no number, and no name in full but her own. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["RankingReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initRegionReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getRegionReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "members" | "sales";
                };
            };
        };
        responses: {
            /** @description The states with members or orders, by sales. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["RegionReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    exportRegionReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                };
            };
        };
        responses: {
            200: components["responses"]["Workbook"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initTaxReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getTaxReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    period?: components["schemas"]["Period"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day" | "tax";
                };
            };
        };
        responses: {
            /** @description The days with a payout, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["TaxReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initWelfareReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getWelfareReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "month";
                };
            };
        };
        responses: {
            /** @description The months that ended in the range, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["WelfareReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    initYearlyIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Start"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getYearlyIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "month";
                };
            };
        };
        responses: {
            /** @description Every month of the range, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["YearlyIncomeReport"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    exportYearlyIncomeReport: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from: components["schemas"]["From"];
                    to: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                };
            };
        };
        responses: {
            200: components["responses"]["Workbook"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listWelfareAwards: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "day";
                };
            };
        };
        responses: {
            /** @description One page of awards, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["WelfareAwardList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getYearStatement: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    year?: components["schemas"]["Year"];
                    memberNo?: components["schemas"]["WhoseFigures"];
                };
            };
        };
        responses: {
            /** @description By award and by month. By default, of the present year. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["YearStatement"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listReportableMembers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    year?: components["schemas"]["Year"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "total";
                };
            };
        };
        responses: {
            /** @description One page of members, the highest income first. By default, of the present year. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["ReportableMemberList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listDayEarners: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    day: components["schemas"]["From"];
                    award?: components["schemas"]["Award"];
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "amount";
                };
            };
        };
        responses: {
            /** @description One page of members, the highest amount first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: components["schemas"]["DayEarnerList"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getReportSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ReportSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    saveReportSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    threshold: components["schemas"]["Threshold"];
                };
            };
        };
        responses: {
            /** @description The settings as they now are. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["ReportSettings"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    getFeedbackTerms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The terms. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["FeedbackTerms"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    sendFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    type: components["schemas"]["FeedbackType"];
                    /** @example Please add Sunday delivery. */
                    suggestion: string;
                    /**
                     * Format: image
                     * @description The address of one of the caller's private uploads.
                     */
                    picture?: string;
                };
            };
        };
        responses: {
            /** @description The open feedback. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Feedback"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listOwnFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "sentAt";
                    status?: components["schemas"]["FeedbackStatus"];
                };
            };
        };
        responses: {
            /** @description One page, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Feedback"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    withdrawFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "sentAt";
                    status?: components["schemas"]["FeedbackStatus"];
                    type?: components["schemas"]["FeedbackType"];
                    memberNo?: string;
                    /** @description A part of the suggestion. */
                    search?: string;
                    from?: components["schemas"]["From"];
                    to?: components["schemas"]["To"];
                };
            };
        };
        responses: {
            /** @description One page, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Feedback"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    replyToFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    /** @example Thank you. We have passed it on. */
                    text: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    closeFeedback: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    listClients: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    page?: components["schemas"]["Page"];
                    pageSize?: components["schemas"]["PageSize"];
                    order?: components["schemas"]["Order"];
                    /** @enum {string} */
                    prop?: "id";
                };
            };
        };
        responses: {
            /** @description One page, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 200;
                        message: string;
                        data: {
                            rows: components["schemas"]["Client"][];
                            total: components["schemas"]["Total"];
                        };
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    addClient: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    name: components["schemas"]["ClientName"];
                    /**
                     * @description What the app sends as `appKey`. It cannot be changed later.
                     * @example rattan-android
                     */
                    key: string;
                };
            };
        };
        responses: {
            /** @description The app, with a random secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Client"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    renameClient: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    name: components["schemas"]["ClientName"];
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    renewClientSecret: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            /** @description The app. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @constant */
                        code: 1;
                        message: string;
                        data: components["schemas"]["Client"];
                    };
                };
            };
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    setClientEnabled: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    id: components["schemas"]["Id"];
                    enabled: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
    deleteClient: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ById"];
            };
        };
        responses: {
            200: components["responses"]["Done"];
            "4XX": components["responses"]["Refusal"];
            default: components["responses"]["Refusal"];
        };
    };
}
type WithRequired<T, K extends keyof T> = T & {
    [P in K]-?: T[P];
};
